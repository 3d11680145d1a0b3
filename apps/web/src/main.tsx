import '@fontsource-variable/fredoka/wght.css';
import '@fontsource-variable/nunito/wght.css';
import './styles/tokens.css';
import './styles/base.css';
import './styles/controls.css';
import './styles/overlays.css';
import { render } from 'preact';
import { App } from './App.tsx';
import { surviveTranslation } from './browser/translation.ts';
import { recoverFromLostScripts } from './browser/upgrade.ts';
import { keepInstallOffer } from './site/app/install-offer.ts';
import { followMyGames } from './site/awaiting/my-games.ts';
import { showCountOnTab } from './site/awaiting/tab.ts';
import { unlockSoundOnTap } from './stage/audio.ts';

// Zod, which some screens load, would otherwise try `eval`, and the browser would report it against the page's policy.
Object.assign(globalThis, { __zod_globalConfig: { jitless: true } });

// public/browser-check.js has shown this notice if the browser is too old.
if (document.getElementById('old-browser')?.hidden) {
  surviveTranslation();
  recoverFromLostScripts();
  unlockSoundOnTap();
  keepInstallOffer();
  followMyGames();
  showCountOnTab();
  render(<App />, document.body);
}
