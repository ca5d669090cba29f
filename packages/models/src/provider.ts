import type { Provider } from '@sinkbox/kinds'

export const PROVIDER: Provider = {
  name: 'model',
  keyHeaders: ['authorization', 'x-api-key', 'api-key', 'x-goog-api-key'],
}
