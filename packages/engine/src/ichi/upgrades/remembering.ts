/**
 * Remembers its last answer for each `from`. A replay upgrades the game after every move, and a move leaves most parts
 * of it alone. Those are then not upgraded again, and keep their identity.
 */
export function remembering<From extends object, Rest extends unknown[], To>(
  work: (from: From, ...rest: Rest) => To,
): (from: From, ...rest: Rest) => To {
  const known = new WeakMap<From, { rest: Rest; result: To }>();
  return (from, ...rest) => {
    const last = known.get(from);
    if (last?.rest.every((each, at) => each === rest[at])) return last.result;
    const result = work(from, ...rest);
    known.set(from, { rest, result });
    return result;
  };
}
