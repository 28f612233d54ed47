/** Compiles only where the expected value has the type of the one that came. */
export function same<Value>(got: Value, expected: NoInfer<Value>): void {
  const [first, second] = [got, expected].map((value) => JSON.stringify(value));
  if (first !== second) throw new Error(`expected ${second}, and got ${first}`);
}

/** For a result that is a status where the puzzle has no single solution. */
export function unique<Result extends object>(result: Result): Exclude<Result, { status: string }> {
  same('status' in result, false);
  return result as Exclude<Result, { status: string }>;
}
