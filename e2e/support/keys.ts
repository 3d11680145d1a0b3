// Finding and pressing controls with no pointer.
export const focused = (page) =>
  page.evaluate(() => {
    const element = document.activeElement;
    return (
      element.ariaLabel ?? element.labels?.[0]?.textContent ?? (element === document.body ? '' : element.textContent)
    );
  });

export async function tabTo(page, name, key = 'Tab') {
  for (let presses = 0; presses < 80; presses++) {
    if (name.test(await focused(page))) return;
    await page.keyboard.press(key);
  }
  throw new Error(`The keyboard never reached ${name}`);
}

export async function press(page, name) {
  await tabTo(page, name);
  await page.keyboard.press('Enter');
}
