import { VitePWA } from "vite-plugin-pwa";
const workbox = { globPatterns: ["**/*.{html,css,js,mjs,wasm,json,zip}"], maximumFileSizeToCacheInBytes: 12e6 };
const manifest = { name: "YINSH", short_name: "YINSH", icons: [{ src: "icon.svg", sizes: "any" }] };
export default { plugins: [VitePWA({ workbox, manifest })] };
