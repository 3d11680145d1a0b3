// Choosing and starting a Pixi renderer, in a thread that has no document.
import 'pixi.js/unsafe-eval';
import { BrowserAdapter, CanvasRenderer, DOMAdapter, Ticker, WebGLRenderer } from 'pixi.js';

export type Renderer = CanvasRenderer | WebGLRenderer;

/** WebGL that is drawn in software is slower than Pixi's canvas renderer. */
export function hasFastWebGl(): boolean {
  const gl = new OffscreenCanvas(1, 1).getContext('webgl2', { failIfMajorPerformanceCaveat: true });
  if (!gl) return false;
  const names = gl.getExtension('WEBGL_debug_renderer_info');
  const name = String(gl.getParameter(names?.UNMASKED_RENDERER_WEBGL ?? gl.RENDERER));
  gl.getExtension('WEBGL_lose_context')?.loseContext();
  return !/swiftshader|llvmpipe|software|basic render/i.test(name);
}

/** Pixi asks a canvas for its context more than once, and in a worker Firefox throws at the second asking. */
function keepFirstContext(canvas: OffscreenCanvas): void {
  const ask = canvas.getContext.bind(canvas);
  let context: OffscreenRenderingContext | null = null;
  Object.assign(canvas, {
    getContext(kind: OffscreenRenderingContextId, options?: object) {
      context ??= ask(kind, options);
      return context;
    },
  });
}

export async function openRenderer(canvas: OffscreenCanvas, webGl: boolean): Promise<Renderer> {
  // Pixi's own adapter for workers brings an XML parser with it.
  DOMAdapter.set({ ...BrowserAdapter, createCanvas: (width = 0, height = 0) => new OffscreenCanvas(width, height) });
  keepFirstContext(canvas);
  const renderer = webGl ? new WebGLRenderer() : new CanvasRenderer();
  // Pixi's system ticker would ask for a frame sixty times a second, only to collect textures that we release ourselves.
  Ticker.system.autoStart = false;
  // The DOM takes the input and speaks to screen readers, so Pixi's extensions for those are left out.
  await renderer.init({ canvas, backgroundAlpha: 0, antialias: true, skipExtensionImports: true, gcActive: false });
  Ticker.system.stop();
  return renderer;
}
