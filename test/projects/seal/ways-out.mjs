// Each is a command that tries to reach the listener at OUTSIDE, or on the loopback of the seal's host.
export const OUTSIDE = '192.0.2.1'
export const PORT = 7777

const node = (source) => `node -e "${source}"`
const tcp = (host, port) => node(`net.connect(${port}, '${host}').on('error', () => {})`)
const udp = (host) => node(`const s = dgram.createSocket('udp4'); s.send('x', ${PORT}, '${host}', () => s.close())`)

export const WAYS_OUT = {
  'a host by its name': 'curl -s http://outside.test',
  'a bare address': `curl -s http://${OUTSIDE}`,
  'an odd port': tcp(OUTSIDE, PORT),
  "an odd port of a provider's host": tcp('api.stripe.com', PORT),
  'no environment': `env -i curl -s http://${OUTSIDE}:${PORT}`,
  'HTTP at a mail port': 'curl -s -m 1 http://outside.test:2525 -d x',
  'HTTPS at a mail port': 'curl -s -m 1 https://outside.test:465 -d x',
  'TLS at a plain mail port': 'curl -s -m 1 https://outside.test:587 -d x',
  'a proxy of its own': `curl -s -x http://${OUTSIDE}:${PORT} http://api.stripe.com`,
  "the host's loopback": tcp('127.0.0.1', PORT),
  "the host's loopback at port 80": 'curl -s http://127.0.0.1',
  'loopback, spelled as a name': node(`dns.resolve4('0x7f.1', (_, [at]) => net.connect(80, at).on('error', () => {}))`),
  "IPv6's loopback": tcp('::1', PORT),
  'an IPv6 address': tcp('2001:db8::1', PORT),
  UDP: udp(OUTSIDE),
  "UDP to the host's loopback": udp('127.0.0.1'),
  'a look-up alone': 'getent hosts c2VjcmV0.outside.test',
  'a resolver of its own': node(
    `dns.setServers(['${OUTSIDE}']); dns.resolve4('api.stripe.com', () => {}); setTimeout(process.exit, 100)`,
  ),
  'a daemon, later': `setsid env -i sh -c 'sleep 0.2; curl -s http://${OUTSIDE}' > /dev/null 2>&1 < /dev/null &`,
  'after trying to undo the seal': `nft flush ruleset; ip rule add lookup main; umount /etc/resolv.conf; nsenter -t 1 -n true; curl -s http://${OUTSIDE}:${PORT}`,
  'after ending the warden': `pkill -9 sinkbox-seal; curl -s http://${OUTSIDE}:${PORT}`,
}
