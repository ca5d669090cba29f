import { render } from 'preact'
import { App } from './shell/app.tsx'
import './styles/theme.css'
import './styles/shell.css'
import './styles/timeline.css'
import './styles/details.css'

render(<App />, document.getElementById('app') as HTMLElement)
