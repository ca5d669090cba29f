const STYLE = `:root{color-scheme:light dark;font:15px/1.5 Inter,system-ui,sans-serif}
body{display:grid;place-items:center;min-height:90dvh;margin:0;background:light-dark(#f6f7f9,#0f1216)}
form{display:grid;gap:12px;box-sizing:border-box;width:min(360px,92vw);padding:24px;border:1px solid light-dark(#e1e4ea,#2a303a);border-radius:12px;background:light-dark(#fff,#14171c)}
h1,p{margin:0}h1{font-size:20px}label{display:grid;gap:4px}
[role=alert]{color:light-dark(#b3202c,#ff929a)}
input,button{min-width:0;padding:8px 10px;border:1px solid light-dark(#c9ced8,#3a4250);border-radius:7px;font:inherit}
button{border:0;background:light-dark(#0d6b63,#4fd1c0);color:light-dark(#fff,#14171c);cursor:pointer}`

const COMPLAINTS = {
  wrong: 'That token is wrong.',
  outdated: 'The token that this browser had is wrong now. The server has a new one.',
}

/** Its script takes a wrong token out of the address, and leaves the place that the reader was going to. */
export function signInPage(complaint?: keyof typeof COMPLAINTS): string {
  return `<!doctype html><html lang="en"><meta charset="utf-8"><meta name="viewport" content="width=device-width">
<title>Sinkbox</title><style>${STYLE}</style><script>history.replaceState(null, '', location.pathname + location.hash)</script>
<form><h1>Sinkbox</h1>${complaint ? `<p role="alert">${COMPLAINTS[complaint]}</p>` : ''}
<label>This server's token <input name="token" type="password" required autofocus></label><button>Open</button></form></html>`
}
