// Choosing and starting a Pixi renderer.
import 'pixi.js/unsafe-eval';
import { type CanvasRenderer, Ticker, type WebGLRenderer } from 'pixi.js';

export type Renderer = CanvasRenderer | WebGLRenderer;

/** WebGL that is drawn in software is slower than Pixi's canvas renderer. */
export function hasFastWebGl(): boolean {
  const gl = document.createElement('canvas').getContext('webgl2', { failIfMajorPerformanceCaveat: true });
  if (!gl) return false;
  const names = gl.getExtension('WEBGL_debug_renderer_info');
  const name = String(gl.getParameter(names?.UNMASKED_RENDERER_WEBGL ?? gl.RENDERER));
  gl.getExtension('WEBGL_lose_context')?.loseContext();
  return !/swiftshader|llvmpipe|software|basic render/i.test(name);
}

async function started(renderer: Renderer): Promise<Renderer> {
  // Pixi's system ticker would ask for a frame sixty times a second, only to collect textures that we release ourselves.
  Ticker.system.autoStart = false;
  // The DOM takes the input and speaks to screen readers, so Pixi's extensions for those are never fetched.
  await renderer.init({ backgroundAlpha: 0, antialias: true, skipExtensionImports: true, gcActive: false });
  Ticker.system.stop();
  return renderer;
}

export async function openRenderer(webGl: boolean): Promise<Renderer> {
  const gpu = webGl ? await import('./webgl-renderer.ts') : null;
  const accelerated = gpu && (await started(new gpu.WebGLRenderer()).catch(() => null));
  return accelerated ?? started(new (await import('./canvas-renderer.ts')).CanvasRenderer());
}
