/**
 * A `sitecustomize.py`. Some SDKs, such as Stripe's, bring a list of authorities and ignore the environment, so this
 * adds the one beside it to every list. It waits for `ssl` to be imported, since gevent must get there first.
 */
export const PYTHON_TRUST = `import importlib.util
import os
import sys

_HERE = os.path.dirname(os.path.abspath(__file__))


def _trust(ssl):
    load = ssl.SSLContext.load_verify_locations

    def load_verify_locations(self, *args, **kwargs):
        load(self, *args, **kwargs)
        load(self, os.path.join(_HERE, "extra.pem"))

    ssl.SSLContext.load_verify_locations = load_verify_locations


class _SslFinder:
    def find_spec(self, name, path=None, target=None):
        if name != "ssl":
            return None
        sys.meta_path.remove(self)
        spec = importlib.util.find_spec(name)
        run = spec.loader.exec_module

        def exec_module(module):
            run(module)
            _trust(module)

        spec.loader.exec_module = exec_module
        return spec


if "ssl" in sys.modules:
    _trust(sys.modules["ssl"])
else:
    sys.meta_path.insert(0, _SslFinder())

# This file hides the program's own of the same name, which must still run.
sys.path[:] = [folder for folder in sys.path if os.path.abspath(folder) != _HERE]
_own = sys.modules.pop("sitecustomize")
if importlib.util.find_spec("sitecustomize"):
    import sitecustomize
else:
    sys.modules["sitecustomize"] = _own
`
