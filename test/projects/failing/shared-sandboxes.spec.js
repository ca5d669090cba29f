import { test } from 'sinkbox/playwright'
import { declareSharingTests } from './traffic.js'

declareSharingTests(test)
