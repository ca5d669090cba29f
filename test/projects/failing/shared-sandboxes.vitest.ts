import { test } from 'sinkbox/vitest'
import { declareSharingTests } from './traffic.js'

declareSharingTests(test)
