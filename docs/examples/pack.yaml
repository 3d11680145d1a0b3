# A content pack for Ichi Plains. Every key is explained in docs/packs.md.
name: Piñon Country

species:
  - name: Piñonette
    about: Buries ten thousand nuts each autumn, and remembers about six.
    types: [grass, wind]
    stats: { hd: 2, stamina: 3, fd: 1 }
    move: Nut Drop # one of this pack's
    trait: { name: Buried Nuts, when: leaving, effect: { heal: 5 } }
    tags: [forage, dig]
    lands: [forest, mountains]
    body: puffball
    starter: true
    evolvesTo: Orchardjay

  # A later stage takes whatever it leaves out from the stage before.
  - name: Orchardjay
    about: Every wood in the territory is something that it forgot.
    move: Chaff Storm # one of the game's
    body: fowl

  - name: Saltlicker
    types: ground
    trait: Tin Hide # one of the game's
    rare: true

moves:
  - name: Nut Drop
    about: From a great height, with great accuracy.
    type: grass
    power: 2
    effects: [last, { sap: focus, by: 2 }]
    tags: [forage]

  - name: Hot Pitch
    about: It sticks, and then it stings.
    type: fire
    kind: special
    power: -2
    effects: [{ inflict: burn }, trap]

  # With no power or effects of its own, a move is given some.
  - name: Salt Lick
    type: ground

encounters:
  - title: The Pitch Pool
    text: The old pines have wept across the trail. Several boots are standing in it, unaccompanied.
    kind: trap
    where: [forest, mountains]
    seasons: [scorch]
    approaches:
      - label: Go over by the branches
        check: climb
        success:
          text: You come down with clean soles and a pocketful of nuts.
          effects: [overcome, { item: Kebble, count: 2 }]
        failure:
          text: You get out, but your purse does not.
          effects: [injury, { money: -100 }]
      - label: Chill it hard
        needs: { type: water }
        success:
          text: It rings like a pavement.
          effects: overcome
      - label: Wait for the cool of the night
        success:
          text: Something else has had the same idea.
          effects: [delay, { battle: wild }]

  - title: The Nut Picker’s Café
    text: It is one plank on two stumps, and she is out of everything.
    kind: homesteader
    approaches:
      - label: Stock her shelf
        needs: { spend: Yummy Juice }
        success:
          text: She chalks it on the menu at once.
          effects: [helped, rumour]
      - label: Say that you will call again
        success: She says that it is best to book.
