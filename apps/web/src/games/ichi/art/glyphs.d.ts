declare module 'virtual:glyphs' {
  const outlines: Record<string, string>;
  export default outlines;
}
