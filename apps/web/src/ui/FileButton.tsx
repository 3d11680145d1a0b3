import type { ComponentChildren } from 'preact';
import './file-button.css';

interface FileButtonProps {
  accept: string;
  /** A file chosen meanwhile is ignored. */
  busy?: boolean;
  onFile(file: File): void;
  children: ComponentChildren;
}

/** A button that asks for a file. */
export const FileButton = ({ accept, busy, onFile, children }: FileButtonProps) => (
  <label class="button file-button" aria-busy={busy}>
    {children}
    <input
      type="file"
      accept={accept}
      onChange={({ currentTarget }) => {
        const file = currentTarget.files?.[0];
        if (file && !busy) onFile(file);
        // So that the same file, once mended, can be chosen again.
        currentTarget.value = '';
      }}
    />
  </label>
);
