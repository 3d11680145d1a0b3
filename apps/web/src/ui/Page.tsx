import { signal } from '@preact/signals';
import type { ComponentChildren } from 'preact';
import { useEffect } from 'preact/hooks';

/** The tab's title, before the count of games that are waiting is put in front. */
export const pageTitle = signal('Monster Trainer');

export function useTitle(title?: string): void {
  useEffect(() => {
    pageTitle.value = title ? `${title} · Monster Trainer` : 'Monster Trainer';
  }, [title]);
}

export const HomeLink = () => (
  <a class="home-link" href="./" aria-label="Monster Trainer: home">
    <img src="icon.svg" alt="" />
    <span class="site-name">Monster Trainer</span>
  </a>
);

/** A screen that scrolls, under a bar with the way home. */
export function Page({
  title,
  tools,
  children,
}: {
  title: string;
  tools?: ComponentChildren;
  children: ComponentChildren;
}) {
  useTitle(title);
  return (
    <div class="page">
      <header class="bar">
        <HomeLink />
        <div class="tools">{tools}</div>
      </header>
      <main>{children}</main>
    </div>
  );
}

/** A page with one thing to say. */
export const Message = ({ title, children }: { title: string; children?: ComponentChildren }) => (
  <Page title={title}>
    <section class="paper notice stack">
      <h1>{title}</h1>
      {children}
    </section>
  </Page>
);
