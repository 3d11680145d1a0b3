// Each renderer has a file of its own, so that a page fetches only the one that it draws with.
export { WebGLRenderer } from 'pixi.js';
