// A thread does not inherit a loader for TypeScript. The package has decide.ts bundled under this name instead.
import { register } from 'tsx/esm/api';

register();
export default (await import('./decide.ts')).default;
