// An afternoon of triage in Gitea. It also does things that the earlier recording never does: organisations, reopening,
// closed milestones, filters and labels on an issue.
import { call } from './call.mjs'

const { login } = await call('GET', '/user')
const [app, docs] = [`/repos/${login}/mobile-app`, `/repos/${login}/handbook`]
await call('POST', '/user/repos', { name: 'mobile-app', description: 'Phone client', private: true })
await call('POST', '/user/repos', { name: 'handbook' })
await call('POST', '/user/repos', { name: 'handbook', description: 'Again' })
await call('POST', '/user/repos', { private: true })
await call('GET', docs)
await call('PATCH', docs, { description: 'How we work', has_wiki: false })
await call('GET', '/user/repos')
await call('GET', `/repos/${login}/nowhere/issues`)

const crash = await call('POST', `${app}/labels`, { name: 'crash', color: '#b60205' })
const android = await call('POST', `${app}/labels`, { name: 'android', color: '#00aa00', description: 'Only there' })
await call('POST', `${app}/labels`, { color: '#ffffff' })
await call('PATCH', `${app}/labels/${crash.id}`, { color: '#ee0701' })
await call('GET', `${app}/labels`)
await call('GET', `${docs}/labels/${crash.id}`)

const beta = await call('POST', `${app}/milestones`, { title: 'Beta', due_on: '2027-05-01T09:00:00Z' })
const launch = await call('POST', `${app}/milestones`, { title: 'Launch', description: 'In the stores' })
await call('GET', `${app}/milestones`)

await call('POST', `${docs}/issues`, { title: 'Holiday rules are unclear' })
const first = await call('POST', `${app}/issues`, {
  title: 'Crash on rotate',
  body: 'Turn the phone.',
  labels: [crash.id],
  milestone: beta.id,
})
const second = await call('POST', `${app}/issues`, { title: 'Dark mode', labels: [android.id] })
for (const title of ['Slow start', 'Typo in settings', 'Offline basket'])
  await call('POST', `${app}/issues`, { title, body: 'From support.' })
await call('POST', `${app}/issues`, { labels: [crash.id] })
await call('GET', `${app}/issues`)
for (const page of [1, 2, 3, 4]) await call('GET', `${app}/issues?limit=2&page=${page}`)
await call('GET', `${app}/issues?labels=crash`)
await call('GET', `${app}/issues/${first.number}`)
await call('GET', `${docs}/issues/${second.number}`)
await call('GET', `${app}/milestones/${beta.id}`)

const note = await call('POST', `${app}/issues/${first.number}/comments`, { body: 'Only on tablets.' })
const slip = await call('POST', `${app}/issues/${second.number}/comments`, { body: 'Wrong issue, sorry.' })
await call('POST', `${app}/issues/99/comments`, { body: 'Anyone?' })
await call('PATCH', `${app}/issues/comments/${note.id}`, { body: 'On phones too.' })
await call('GET', `${app}/issues/${first.number}/comments`)
await call('DELETE', `${app}/issues/comments/${slip.id}`)
await call('GET', `${app}/issues/comments/${slip.id}`)
await call('GET', `${app}/issues/${second.number}/comments`)

await call('PATCH', `${app}/issues/${first.number}`, { state: 'closed' })
await call('PATCH', `${app}/issues/${second.number}`, { title: 'A dark theme', milestone: launch.id })
await call('GET', `${app}/issues`)
await call('GET', `${app}/issues?state=closed`)
await call('PATCH', `${app}/issues/${first.number}`, { state: 'open' })
await call('GET', `${app}/issues?state=closed`)
await call('PATCH', `${app}/milestones/${beta.id}`, { state: 'closed' })
await call('GET', `${app}/milestones`)
await call('GET', `${app}/milestones?state=all`)
await call('POST', `${app}/issues/${second.number}/labels`, { labels: [crash.id] })
await call('GET', `${app}/issues/${second.number}`)

await call('POST', '/orgs', { username: 'harbor', full_name: 'Harbor Goods' })
await call('GET', '/orgs/harbor')

await call('DELETE', `${app}/labels/${android.id}`)
await call('GET', `${app}/labels/${android.id}`)
await call('DELETE', `${app}/milestones/${launch.id}`)
await call('DELETE', `${app}/issues/4`)
await call('GET', `${app}/issues?state=all`)
await call('DELETE', docs)
await call('GET', `${docs}/issues/1`)
await call('GET', '/user/repos')
