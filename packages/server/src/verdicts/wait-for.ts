/** Resolves at the next change that `watch` reports, at the deadline (on `performance.now`), or on abort. */
export function waitFor(
  watch: (watcher: () => void) => () => void,
  deadline: number,
  signal?: AbortSignal,
): Promise<void> {
  return new Promise((resolve) => {
    const timer = setTimeout(finish, Math.ceil(deadline - performance.now()))
    const unwatch = watch(finish)
    signal?.addEventListener('abort', finish)
    function finish(): void {
      clearTimeout(timer)
      unwatch()
      signal?.removeEventListener('abort', finish)
      resolve()
    }
  })
}
