// Planning a release in Gitea. The mirrors were never corrected by this session.
import { call } from './call.mjs'

const { login } = await call('GET', '/user')
const api = `/repos/${login}/pricing-api`
await call('GET', api)
await call('POST', '/user/repos', { name: 'pricing-api', description: 'Prices and coupons', private: false })
await call('POST', '/user/repos', { name: 'scratch', private: true })
await call('PATCH', `/repos/${login}/scratch`, { name: 'experiments' })
await call('GET', `/repos/${login}/experiments`)
await call('PATCH', api, { website: 'https://pricing.example.test', private: true })
await call('GET', api)

const labels = []
for (const [name, color] of [
  ['blocker', '#cc0000'],
  ['docs', '0075ca'],
  ['later', '#cccccc'],
])
  labels.push(await call('POST', `${api}/labels`, { name, color }))
await call('GET', `${api}/labels`)
await call('GET', `${api}/labels?page=2&limit=2`)
await call('PATCH', `${api}/labels/${labels[2].id}`, { name: 'someday', description: 'Not this year' })
await call('GET', `${api}/labels/${labels[2].id}`)

const release = await call('POST', `${api}/milestones`, { title: 'Version 2', description: 'Tiered prices' })
await call('PATCH', `${api}/milestones/${release.id}`, { due_on: '2027-02-15T12:00:00Z' })
await call('GET', `${api}/milestones/${release.id}`)
await call('GET', `${api}/milestones/4711`)

for (const [position, title] of [
  'Rounding in yen',
  'Document the tiers',
  'Drop the old route',
  'Coupons stack',
].entries())
  await call('POST', `${api}/issues`, {
    title,
    body: `Step ${position + 1}.`,
    labels: [labels[position % 3].id],
    milestone: release.id,
  })
await call('POST', `${api}/issues`, { title: '' })
await call('POST', `/repos/${login}/experiments/issues`, { title: 'Try a cache' })
await call('GET', `/repos/${login}/experiments/issues/1`)
await call('GET', `${api}/issues?limit=3`)
await call('GET', `${api}/issues?limit=3&page=2`)
await call('GET', `${api}/issues?labels=blocker`)
await call('GET', `${api}/milestones`)

const comments = []
for (const body of ['Seen with 3 items.', 'Fixed on main.', 'Thanks.'])
  comments.push(await call('POST', `${api}/issues/1/comments`, { body }))
await call('POST', `${api}/issues/1/comments`, { text: 'Wrong field' })
await call('GET', `${api}/issues/comments/${comments[1].id}`)
await call('PATCH', `${api}/issues/comments/${comments[0].id}`, { body: 'Seen with 2 items.' })
await call('DELETE', `${api}/issues/comments/${comments[2].id}`)
await call('GET', `${api}/issues/1/comments`)
await call('GET', `${api}/issues/1`)

for (const number of [1, 4]) await call('PATCH', `${api}/issues/${number}`, { state: 'closed' })
await call('PATCH', `${api}/issues/2`, { body: 'With a table.' })
await call('PATCH', `${api}/issues/77`, { state: 'closed' })
for (const query of ['', '?state=open', '?state=closed', '?state=all']) await call('GET', `${api}/issues${query}`)
await call('GET', `${api}/milestones/${release.id}`)

const hook = await call('POST', `${api}/hooks`, {
  type: 'gitea',
  active: false,
  config: { url: 'http://127.0.0.1/none', content_type: 'json' },
})
await call('DELETE', `${api}/hooks/${hook.id}`)
await call('DELETE', `${api}/issues/3`)
await call('GET', `${api}/issues/3/comments`)
await call('DELETE', `${api}/labels/${labels[1].id}`)
await call('GET', `${api}/issues/2`)
await call('DELETE', `/repos/${login}/experiments`)
await call('DELETE', `/repos/${login}/experiments`)
await call('GET', '/user/repos')
