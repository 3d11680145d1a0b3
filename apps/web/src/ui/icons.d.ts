declare module 'virtual:icons' {
  const outlines: Record<import('./icon-names.ts').IconName, string>;
  export default outlines;
}
