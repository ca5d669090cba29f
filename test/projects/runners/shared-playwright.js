module.exports = { globalSetup: 'sinkbox/global-setup' }
