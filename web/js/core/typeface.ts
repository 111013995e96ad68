// The two weights of the bundled typeface, as WOFF2. The bundler could decode them, but it would put
// its decoder in the first script.
import regularText from '../../fonts/inter-regular.woff2';
import semiboldText from '../../fonts/inter-semibold.woff2';

const decoded = (base64: string) => Uint8Array.from(atob(base64), (byte) => byte.charCodeAt(0));

export const regular = decoded(regularText);
export const semibold = decoded(semiboldText);
