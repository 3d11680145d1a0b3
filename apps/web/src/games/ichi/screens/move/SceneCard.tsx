import type { ComponentChildren } from 'preact';
import { Face } from '../../art/Face.tsx';
import { Illustration } from '../../art/Illustration.tsx';
import './scene-card.css';

interface SceneCardProps {
  title: string;
  look: number | null;
  picture?: string;
  children: ComponentChildren;
}

/** What a scene tells, beside its picture or the face of whoever it is with. */
export const SceneCard = ({ title, look, picture, children }: SceneCardProps) => (
  <div class="scene-card">
    {picture ? <Illustration picture={picture} title={title} /> : look !== null && <Face look={look} />}
    <p class="tale" dir="auto">
      {children}
    </p>
  </div>
);
