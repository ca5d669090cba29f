import 'reflect-metadata'
import { KeyObject, webcrypto } from 'node:crypto'
import { isIP } from 'node:net'
import * as x509 from '@peculiar/x509'
import { DAY } from '@sinkbox/core'

const ALGORITHM = { name: 'ECDSA', namedCurve: 'P-256', hash: 'SHA-256' }

export interface Credentials {
  cert: string
  key: string
}

/** A throwaway certificate authority. Its key never leaves this process. */
export interface Authority {
  cert: string
  issue(hosts: string[]): Promise<Credentials>
}

const newKeys = () => webcrypto.subtle.generateKey(ALGORITHM, true, ['sign', 'verify'])

export async function createAuthority(): Promise<Authority> {
  const keys = await newKeys()
  const issuer = `CN=Sinkbox throwaway CA ${webcrypto.randomUUID()}`
  async function sign(subject: string, publicKey: webcrypto.CryptoKey, extensions: x509.Extension[]): Promise<string> {
    // Strict verifiers, such as Python's, want both key identifiers.
    const identifiers = [
      await x509.SubjectKeyIdentifierExtension.create(publicKey),
      await x509.AuthorityKeyIdentifierExtension.create(keys.publicKey),
    ]
    const validity = { notBefore: new Date(Date.now() - DAY), notAfter: new Date(Date.now() + 365 * DAY) }
    const signing = { signingKey: keys.privateKey, signingAlgorithm: ALGORITHM }
    const certificate = await x509.X509CertificateGenerator.create({
      subject,
      issuer,
      publicKey,
      ...validity,
      ...signing,
      extensions: [...extensions, ...identifiers],
    })
    return `${certificate.toString('pem')}\n`
  }
  return {
    cert: await sign(issuer, keys.publicKey, [
      new x509.BasicConstraintsExtension(true, 0, true),
      new x509.KeyUsagesExtension(x509.KeyUsageFlags.keyCertSign, true),
    ]),
    async issue(hosts) {
      const { publicKey, privateKey } = await newKeys()
      const names = new x509.SubjectAlternativeNameExtension(
        hosts.map((value) => ({ type: isIP(value) ? 'ip' : 'dns', value })),
      )
      const cert = await sign('CN=Sinkbox', publicKey, [
        names,
        new x509.ExtendedKeyUsageExtension([x509.ExtendedKeyUsage.serverAuth]),
      ])
      return { cert, key: KeyObject.from(privateKey).export({ type: 'pkcs8', format: 'pem' }).toString() }
    },
  }
}
