import type { Provider } from '@sinkbox/kinds'

/** The key headers of the model APIs, and of the gateways that often stand before them. */
export const PROVIDER: Provider = {
  name: 'model',
  keyHeaders: [
    'authorization',
    'x-api-key',
    'api-key',
    'x-goog-api-key',
    'ocp-apim-subscription-key',
    'cf-aig-authorization',
    'helicone-auth',
    'x-portkey-api-key',
    'x-litellm-key',
    'x-litellm-api-key',
  ],
}
