# A pack with one of everything but a picture. Every key is explained in docs/packs.md.
name: Sinkhole Country

moves:
  - name: Lamp Glare
    about: It has been saving this up in the dark.
    type: light
    kind: special
    effects: [{ lower: attack, by: 2 }]

species:
  - name: Glowmole
    about: Digs all night, and leaves the light on.
    types: ground, light
    move: Lamp Glare
    tags: dig, lore
    lands: badlands, mountains
    body: mole
    parts: { coat: slate-grey, tail: lamp }

items:
  - name: Miner’s Tea
    about: Strong enough to prop a roof.
    use: { heal: 2 }
    price: 150

  - name: Tilly’s Tin Whistle
    about: It has one note, and that carries for miles.
    helps: track
    found: false

encounters:
  - title: A Dip in the Road
    text: It was not here yesterday, and it is getting deeper.
    where: badlands
    hidden: true # it waits until the referee sends it
    approaches:
      - label: Go round
        success: { text: It is a long way round., effects: delay }

characters:
  - name: Old Plumb
    about: Has measured every hole in the territory, most of them by accident.
    teaches: climb
    scenes:
      - title: The Man with the String
        text: He is lying at the edge of a hole, paying out string. He asks you to hold his ankles.
        approaches:
          - label: Hold his ankles
            success:
              text: Ninety feet, he says, and shares his flask.
              effects: [friend, { item: Miner’s Tea }]
          - label: Walk on
            success: Behind you there is a small, surprised noise.

places:
  - name: The Swallow
    about: A farm stood here. It still does, sixty feet lower down.
    depths: 2
    species: Glowmole
    secret: The kitchen clock is still going, and somebody has been winding it.

quests:
  - title: A Child Down a Sinkhole
    text: Our Tilly went after a goat. The goat is back.
    giver: Widow Harrow
    single: true
    scene:
      title: The Edge
      text: A whistle is coming up from the dark, a long way down.
      approaches:
        - label: Climb down
          check: climb
          success:
            text: You land on a ledge, beside one small boot.
            next:
              title: The Ledge
              text: Tilly is sitting on a Glowmole. Neither of them wants to leave.
              approaches:
                - label: Talk her round
                  check: charm
                  success: { text: She agrees to come if it may visit., ending: Home for supper }
                  failure:
                    text: The Glowmole takes her side.
                    effects: [{ battle: angry, species: Glowmole }]
                - label: Offer her some tea
                  needs: { spend: Miner’s Tea }
                  success: { text: She would climb anything to get away from it., ending: Home for supper }
          failure:
            text: The edge gives way, and you scramble back.
            effects: injury
        - label: Ride for the rangers
          success: { text: They bring a winch., ending: Somebody else’s story }
    endings:
      - name: Home for supper
        text: The widow scolds you both, and lays another place.
        effects: [helped, { item: Tilly’s Tin Whistle }]
      - name: Somebody else’s story
        text: The rangers get their picture in the Gazette.
        won: false
