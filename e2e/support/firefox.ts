// Firefox, driven over WebDriver BiDi. Playwright drives only its own patched build.
import puppeteer from 'puppeteer-core';
import { findProgram } from './programs.ts';

/** Returns a driver for `Player`. */
export async function openFirefox() {
  const executablePath = findProgram('Firefox', ['firefox-esr', 'firefox']);
  const browser = await puppeteer.launch({ browser: 'firefox', executablePath });
  const [page] = await browser.pages();
  return {
    resize: (viewport) => page.setViewport(viewport),
    goto: (url) => page.goto(url),
    evaluate: (script, ...args) => page.evaluate(script, ...args),
    click: ({ x, y }) => page.mouse.click(x, y),
    type: (text) => page.keyboard.type(text),
    screenshot: () => page.screenshot(),
    close: () => browser.close(),
  };
}
