// How to install the site as an app. Links here load the page afresh, because Safari reads a page's manifest only once,
// and the manifest is what brings the profile along.
import { useState } from 'preact/hooks';
import { Button } from '../../ui/Button.tsx';
import { Picks } from '../../ui/fields.tsx';
import { Message } from '../../ui/Page.tsx';
import { TemporaryAddress } from '../TemporaryAddress.tsx';
import { installOffer, isInstalled } from './install-offer.ts';
import './install.css';

const STEPS = {
  iPhone: [
    'In Safari, press Share.',
    'Choose “Add to Home Screen”.',
    'Open the app within the hour, and your games are in it.',
  ],
  Android: ['Open the browser’s menu.', 'Choose “Install app” or “Add to Home screen”.'],
  Computer: [
    'In Chrome or Edge, press the install icon in the address bar.',
    'In Safari, choose File, then “Add to Dock”.',
  ],
};
type Device = keyof typeof STEPS;

function thisDevice(): Device {
  const { userAgent, maxTouchPoints } = navigator;
  // An iPad calls itself a Macintosh.
  if (/iPhone|iPad|Macintosh/.test(userAgent) && maxTouchPoints > 0) return 'iPhone';
  return userAgent.includes('Android') ? 'Android' : 'Computer';
}

function Steps() {
  const [device, setDevice] = useState(thisDevice);
  const offer = installOffer.value;
  const install = async () => {
    installOffer.value = null;
    await offer?.prompt();
  };
  if (offer)
    return (
      <Button look="main" icon="download" onClick={install}>
        Install
      </Button>
    );
  const picks = (Object.keys(STEPS) as Device[]).map((value) => ({ value, content: value }));
  return (
    <>
      <Picks hideLabel label="Device" picks={picks} value={device} onPick={setDevice} />
      <ol class="install-steps">
        {STEPS[device].map((step) => (
          <li key={step}>{step}</li>
        ))}
      </ol>
    </>
  );
}

export const InstallScreen = () => (
  <Message title={isInstalled() ? 'The app is installed' : 'Install the app'}>
    <div class="install-about">
      <img src="icon-192.png" alt="" />
      <p>It opens in one press, and shows how many games await you. An iPhone needs it for notifications.</p>
    </div>
    <TemporaryAddress>An app that is installed from it will stop working then.</TemporaryAddress>
    {!isSecureContext && <p class="warning">Browsers install an app, and notify, only from an https address.</p>}
    {!isInstalled() && <Steps />}
    <a class="button quiet" href="./">
      Back to my games
    </a>
  </Message>
);
