// The child does not inherit a loader for TypeScript. The package has task.ts bundled under this name instead.
import { register } from 'tsx/esm/api';

register();
await import('./task.ts');
