// The names that a region is dealt.
import type { Lore } from './lore.ts';

const list = (names: string): string[] => names.split(/,\s+/);

export const NAMES: Lore['names'] = {
  settlements: list(`Second Chance, Axle Broke, Sweetwater, Tolerable, Dunmoving, Pardon, Kettle Ford, Near Enough,
    Tin Cup, Mercy Wells, Halfway, Cold Supper, Gumption, Larkspur, Two Chimneys, Fair Warning, Patience, Old Tuesday,
    Bellwether, Salt Lick, Widow’s Luck, Thrift, Long Shadow, Amen Corner`),
  routes: {
    plains: list(`Bluestem Trail, The Long Yawn, Drovers’ Road, Meadowlark Way, The Old Ruts, Windmill Line,
      Milkweed Trace, Big Sky Cutoff, Haywire Road, Sunflower Mile`),
    badlands: list(`Dry Fork Trail, The Griddle, Bad Penny Gulch, Alkali Road, Hoodoo Alley, Last Drop Trace,
      Red Ash Cutoff, Rattle Wash, The Boneyard Road, Blister Flats`),
    forest: list(`Tamarack Trail, The Skid Road, Owl Creek Trace, Deadfall Way, Pitch Pine Path, The Green Tunnel,
      Sawyers’ Cutoff, Huckleberry Run, Whisper Hollow, Mossback Road`),
    mountains: list(`Nosebleed Pass, The Switchbacks, Mule’s Regret, Timberline Trail, Cold Shoulder, Ore Cart Grade,
      Eagle Stair, Thin Air Traverse, Hatless Gap, Snowmelt Road`),
  },
  folk: list(`Ada Thackery, Amos Pell, Beulah Okafor, Caleb Yun, Clemency Roe, Dov Halloran, Edie Marsh, Eli Navarro,
    Fern Tanaka, Gideon Spratt, Greta Lindqvist, Hattie Boone, Hiram Osei, Ida Kowal, Inez Barlow, Jonah Teague,
    Jubal Reyes, Keziah Dunn, Lars Whitlow, Lottie Mbeki, Mabel Sato, Mateo Crane, Nell Abara, Noor Haskell,
    Obed Finch, Opal Varga, Perpetua Shaw, Quincy Adair, Rosa Tillery, Rufus Chen, Sadie Voss, Silas Amari,
    Tabitha Cruz, Tobias Wren, Una Petrov, Virgil Dao, Willa Singh, Wyatt Ferreira, Yara Tolliver, Zeke Morrow`),
  bandits: list(`Two-Hat Tully, The Dry Fork Gang, Polite Maud, Crowbar Finnegan, The Sorry Brothers, Six-Toe Sal,
    Deacon Grabb, The Late Mr Pike, Little Arrears, Ma Vinegar`),
};
