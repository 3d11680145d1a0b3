import type { AlertFailure, Channel } from '@monster-trainer/protocol/table';

const FAILURES: Record<Channel, Record<AlertFailure, string>> = {
  push: {
    gone: 'Your notifications are off, because your device stopped taking them.',
    signedOut: 'Your notifications are off, because the device that got them was signed out.',
    denied: 'Your last notification did not arrive: your browser’s push service turned this server down.',
    undelivered: 'Your last notification could not be delivered.',
  },
  webhook: {
    gone: 'Alerts to your webhook are off, because it no longer exists.',
    signedOut: 'Alerts to your webhook are off, because the device that added it was signed out.',
    denied: 'The last alert to your webhook did not arrive: its service turned this server down.',
    undelivered: 'The last alert to your webhook could not be delivered.',
  },
};

export const wordAlertFailure = (channel: Channel, failure: AlertFailure): string => FAILURES[channel][failure];
