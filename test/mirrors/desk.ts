import { execFileSync } from 'node:child_process'
import { mkdtempSync, readFileSync, rmSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'

export const DESCRIPTION = new URL('desk.yaml', import.meta.url)

const folder = mkdtempSync(join(tmpdir(), 'sinkbox-test-'))
const out = join(folder, 'crm.json')
execFileSync(process.execPath, ['dist/bin.js', 'mirror', DESCRIPTION.pathname, '--name', 'crm', '--out', out])
export const crm = JSON.parse(readFileSync(out, 'utf8'))
rmSync(folder, { recursive: true })

export const DESK = {
  mirrors: { crm },
  mirrorRows: {
    crm: {
      tickets: [
        { id: 1, title: 'Cracked lamp' },
        { id: 2, title: 'Late mug', status: 'closed' },
        { id: 3, title: 'Dim lamp' },
      ],
      notes: [{ id: 1, text: 'Asked for a photo', $in: { tickets: 1 } }],
    },
  },
}
