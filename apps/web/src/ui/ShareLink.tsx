import { useMemo, useRef, useState } from 'preact/hooks';
import { renderSVG } from 'uqr';
import { Button } from './Button.tsx';
import { Picture } from './Picture.tsx';

/** A link to copy, and its QR code. */
export function ShareLink({ label, url }: { label: string; url: string }) {
  const input = useRef<HTMLInputElement>(null);
  const [copied, setCopied] = useState('');
  const qr = useMemo(() => renderSVG(url, { border: 2, blackColor: '#33241c' }), [url]);
  const copy = () => {
    input.current?.select();
    // navigator.clipboard does not exist on plain HTTP, which is how a home network is reached.
    if (document.execCommand('copy')) setCopied(url);
  };
  return (
    <div class="share">
      <Picture class="qr" svg={qr} alt={`QR code of the ${label.toLowerCase()}`} />
      <div class="stack">
        <input
          ref={input}
          type="text"
          readOnly
          aria-label={label}
          value={url}
          onFocus={(event) => event.currentTarget.select()}
        />
        <Button look="main" icon={copied === url ? 'tick' : 'link'} onClick={copy}>
          Copy link
        </Button>
        <span class="unseen" aria-live="polite">
          {copied === url && 'Copied'}
        </span>
      </div>
    </div>
  );
}
