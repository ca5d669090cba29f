export default { test: { globalSetup: 'sinkbox/global-setup' } }
