export { FOLK, type FolkDeed, type FolkTerm } from '../../folk/plot.ts';
