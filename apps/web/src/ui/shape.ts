/**
 * Whether `value` has every part of `model`, each of the same type. A null in the model stands for anything, and a
 * list's first item is the model for all of them.
 */
export function isShapedLike(model: unknown, value: unknown): boolean {
  if (model === null || model === undefined) return true;
  if (Array.isArray(model)) return Array.isArray(value) && value.every((item) => isShapedLike(model[0], item));
  if (typeof model !== 'object') return typeof value === typeof model;
  if (typeof value !== 'object' || value === null || Array.isArray(value)) return false;
  return Object.entries(model).every(([key, part]) => isShapedLike(part, Reflect.get(value, key)));
}
