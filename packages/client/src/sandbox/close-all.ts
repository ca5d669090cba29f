import type { Box } from './box.ts'

/** Closes every sandbox, and resolves to the errors. One that was closed before has told its caller, and adds none. */
export async function closeAll(boxes: Box[], close = (box: Box) => box.release()): Promise<Error[]> {
  const closed = await Promise.allSettled(boxes.map(close))
  return closed.flatMap((result) => (result.status === 'rejected' ? [result.reason as Error] : []))
}

export function throwAll(errors: Error[]): void {
  if (errors.length > 1) throw new AggregateError(errors, errors.map(({ message }) => message).join('\n\n'))
  if (errors[0]) throw errors[0]
}
