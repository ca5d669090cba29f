import { stringifyJson } from '@sinkbox/core'
import type { EmailEffect } from '@sinkbox/kinds'
import { MailChecks } from './mail-checks.tsx'
import { Rendered } from './mail-frame.tsx'
import { answerView, attachmentsView, fieldsView, linksView, Pairs, Raw, Text, type View } from './parts.tsx'

function Envelope({ mail: { envelopeFrom, to, cc, bcc, headers } }: { mail: EmailEffect }) {
  const roleOf = (address: string) =>
    bcc.includes(address) ? 'in no header (Bcc)' : cc.includes(address) ? 'in Cc' : 'in To'
  return (
    <>
      <h3>Delivered by the envelope</h3>
      <Pairs
        of={{
          'MAIL FROM': envelopeFrom || '<>',
          'RCPT TO': to.map((address) => (
            <div key={address}>
              {address} <span class="muted">{roleOf(address)}</span>
            </div>
          )),
        }}
      />
      <h3>Shown in the headers</h3>
      <Pairs of={{ From: headers.from, To: headers.to, Cc: headers.cc, 'Reply-To': headers['reply-to'] }} />
    </>
  )
}

export function mailView(mail: EmailEffect): View {
  const { id, subject, from, to, cc, bcc, codes, html, text, links, headers, template, response, scheduledAt } = mail
  const shown = (name: string) =>
    [headers[name] ?? []]
      .flat()
      .join(', ')
      .replace(/\p{Bidi_Control}/gu, '')
  return {
    title: subject || (template ? `Template ${template.id}` : '(no subject)'),
    facts: {
      From: shown('from') || from,
      To: shown('to') || to.filter((each) => !cc.includes(each) && !bcc.includes(each)).join(', '),
      Cc: shown('cc'),
      Bcc: bcc.join(', '),
      'Reply-To': shown('reply-to'),
      Codes: codes.join(', '),
      'Sent by': mail.request && mail.provider,
      'Scheduled for': scheduledAt,
    },
    actions: (
      <a class="button" href={`api/effects/${id}/raw`} download>
        {mail.request ? 'Download request' : 'Download .eml'}
      </a>
    ),
    tabs: {
      HTML: html && <Rendered mail={mail} />,
      Text: text && <Text>{text}</Text>,
      Template: template && <Text json>{stringifyJson(template)}</Text>,
      Attachments: attachmentsView(mail),
      Links: linksView(mail),
      Checks: (html || links.length > 0) && <MailChecks mail={mail} />,
      Envelope: <Envelope mail={mail} />,
      Headers: fieldsView(headers),
      Source: <Raw id={id} />,
      Answer: answerView(response),
    },
  }
}
