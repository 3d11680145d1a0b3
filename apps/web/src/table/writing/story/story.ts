// What a game gives to the page that its story is saved as.
import type { ComponentChildren } from 'preact';

export interface StoryChapter {
  title: string;
  /** When it began. It takes the posts written from then until the next began. */
  from: number;
  content: ComponentChildren;
}

/** Its pictures are ordinary `img` elements, whose size its `styles` must give. */
export interface Story {
  title: string;
  /** The file's name, without an ending. */
  file: string;
  cover: ComponentChildren;
  chapters: StoryChapter[];
  styles: string;
}
