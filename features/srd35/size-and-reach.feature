Feature: Size and reach
  Source: Combat II > Movement, Position, and Distance > Big and Little Creatures in Combat

  Rule: Creature Size
    Also called: size modifier, size modifiers, size categories, natural reach, space and reach, big and little
    creatures
    In brief: To hit and AC: Tiny +2, Small +1, Large -1, Huge -2. Space and reach: Small or Medium 5 feet, Large 10,
    Huge 15. A long creature reaches less.

    A creature's size modifier applies to its attack rolls and to its AC. Its space and natural reach are usually these:

    - Fine: +8, half a foot across, no reach. 100 fit in a square.
    - Diminutive: +4, 1 foot across, no reach. 25 fit in a square.
    - Tiny: +2, 2.5 feet across, no reach. 4 fit in a square.
    - Small: +1, 5 feet across, a reach of 5 feet.
    - Medium: +0, 5 feet across, a reach of 5 feet.
    - Large: -1, 10 feet across, a reach of 10 feet if tall or 5 if long.
    - Huge: -2, 15 feet across, a reach of 15 feet if tall or 10 if long.
    - Gargantuan: -4, 20 feet across, a reach of 20 feet if tall or 15 if long.
    - Colossal: -8, 30 feet across, a reach of 30 feet if tall or 20 if long.

    A creature with no reach threatens nothing and cannot flank. To attack in melee it enters its foe's square, which
    provokes. You can attack into your own square as usual.

    A creature with long natural reach still threatens the squares next to it. Closing with it usually provokes, unless
    you come in by a 5-foot step.

    Gnomes and halflings are Small. That also gives them +4 on Hide checks, smaller weapons, and three-quarters of the
    usual carrying limits.

    Scenario: Does the size modifier apply to both attack rolls and AC?
      Answer: Yes. The same size modifier counts on attack rolls and on AC, touch and flat-footed AC included.

      Given the character is Small and the Dexterity modifier is 0
      When I work out my Armor Class
      Then the touch AC is 11
      And the flat-footed AC is 11

    Scenario: Can a creature with long natural reach strike an adjacent foe?
      Answer: Yes. Unlike a reach weapon, natural reach covers the adjacent squares too.

      Given the character is Large
      When I look up a size
      Then "reach.weapon" does not apply

    Scenario: Can a Tiny creature attack an adjacent square?
      Answer: No. A Tiny or smaller creature usually has no reach. It must enter its foe's square, which provokes.

      Given the character is Tiny
      When I look up a size
      Then the reach in feet is 0

    Scenario: Does a Small creature have less reach than a Medium one?
      Answer: No. Small and Medium creatures both fill one square and reach 5 feet, or 10 with a reach weapon.

      Given the character is Small
      When I look up a size
      Then the reach in feet is 5

  @entry:creature-size @for:creature-size,armor-class,attack-bonus,full-attack
  Rule: The size modifier
    Source: Combat I > Combat Statistics > Attack Bonus

    @clause:size.modifier
    Scenario Outline: A <size> creature has a size modifier of <modifier>
      Given the character is <size>
      Then the size modifier <modifier>

      Examples:
        | size       | modifier |
        | Fine       | +8       |
        | Diminutive | +4       |
        | Tiny       | +2       |
        | Small      | +1       |
        | Large      | -1       |
        | Huge       | -2       |
        | Gargantuan | -4       |
        | Colossal   | -8       |

  @entry:creature-size @for:creature-size
  Rule: Space and reach

    @clause:size.space
    Scenario Outline: A <size> creature is <space> feet across, and reaches <tall> feet
      Given the character is <size>
      Then the space in feet is <space>
      And the natural reach is <tall>

      Examples:
        | size       | space | tall |
        | Small      | 5     | 5    |
        | Medium     | 5     | 5    |
        | Large      | 10    | 10   |
        | Huge       | 15    | 15   |
        | Gargantuan | 20    | 20   |
        | Colossal   | 30    | 30   |

    @clause:size.little
    Scenario Outline: A <size> creature has no reach, and <number> fit in a square
      Given the character is <size>
      Then the natural reach is 0
      And the verdict says: it is <space> across, and <number> fit in a square

      Examples:
        | size       | space       | number |
        | Fine       | half a foot | 100    |
        | Diminutive | 1 foot      | 25     |
        | Tiny       | 2.5 feet    | 4      |

    @clause:size.long
    Scenario Outline: A long <size> creature reaches <less> feet less than a tall one
      Given the character is <size> and the body is long
      Then the natural reach -<less>

      Examples:
        | size       | less |
        | Large      | 5    |
        | Huge       | 5    |
        | Gargantuan | 5    |
        | Colossal   | 10   |

    Scenario Outline: Creatures that fill a square or more
      Given the character is <size> and the body is <shape>
      When I look up a size
      Then the size modifier is <modifier>
      And the space in feet is <space>
      And the reach in feet is <reach>

      Examples:
        | size       | shape | modifier | space | reach |
        | Small      | long  | 1        | 5     | 5     |
        | Medium     | long  | 0        | 5     | 5     |
        | Large      | tall  | -1       | 10    | 10    |
        | Large      | long  | -1       | 10    | 5     |
        | Huge       | tall  | -2       | 15    | 15    |
        | Huge       | long  | -2       | 15    | 10    |
        | Gargantuan | tall  | -4       | 20    | 20    |
        | Gargantuan | long  | -4       | 20    | 15    |
        | Colossal   | tall  | -8       | 30    | 30    |
        | Colossal   | long  | -8       | 30    | 20    |

    Scenario Outline: Creatures that share a square
      Given the character is <size>
      When I look up a size
      Then the size modifier is <modifier>
      And the reach in feet is 0
      And the verdict includes "<number> fit"

      Examples:
        | size       | modifier | number |
        | Fine       | 8        | 100    |
        | Diminutive | 4        | 25     |
        | Tiny       | 2        | 4      |

    @clause:size.tall
    Scenario: A big creature is taken to be tall
      Given the character is Large, Huge, Gargantuan or Colossal
      And the body is tall
      Then a longer body would reach less

    Scenario Outline: The shape matters only to the big
      Given the character is <size> and the body is <shape>
      When I look up a size
      Then a longer body would <reach>

      Examples:
        | size       | shape | reach          |
        | Large      | tall  | reach less     |
        | Huge       | tall  | reach less     |
        | Gargantuan | tall  | reach less     |
        | Colossal   | tall  | reach less     |
        | Large      | long  | change nothing |
        | Medium     | tall  | change nothing |

  @for:creature-size
  Rule: Reach Weapons
    Source: Equipment > Weapons > Weapon Categories
    Also called: reach weapon, polearm, polearms
    In brief: Double your natural reach, but cannot strike within it. A spiked chain or a whip can.

    The reach weapons are the glaive, guisarme, lance, longspear, ranseur, spiked chain and whip.

    - Most double your natural reach, and cannot strike within it. A Small or Medium wielder strikes at 10 feet, but not
      at 5.
    - A typical Large wielder strikes at 15 or 20 feet, but not at 10 or less.
    - A spiked chain can also strike adjacent foes.
    - A whip strikes anywhere within 15 feet, but threatens nothing. The text gives no other figure for a larger whip.

    @clause:reach.weapon
    Scenario: A reach weapon doubles natural reach
      Given the weapon has the property reach
      And the weapon is not a whip
      Then the reach in feet goes up by the natural reach

    @clause:reach.gap
    Scenario: It cannot strike within natural reach
      Given "reach.weapon" applies
      And the weapon is not a spiked chain
      Then the gap in feet is the natural reach

    @clause:reach.whip
    Scenario: A whip reaches 15 feet
      Source: Equipment > Weapons > Weapon Descriptions
      Given the weapon is a whip
      Then the reach in feet is 15

    Scenario Outline: Long weapons
      Given the weapon is a <weapon> and the character is <size>
      When I look up a size
      Then the reach in feet is <reach>
      And "reach.gap" <applies>

      Examples:
        | weapon       | size   | reach | applies        |
        | glaive       | Small  | 10    | applies        |
        | longspear    | Large  | 20    | applies        |
        | spiked chain | Medium | 10    | does not apply |
        | whip         | Medium | 15    | does not apply |
        | halberd      | Medium | 5     | does not apply |

    Scenario: Can a reach weapon strike an adjacent foe?
      Answer: No. A reach weapon cannot strike within your natural reach, unless it is a spiked chain or a whip.

      Given the weapon has the property reach
      When I look up a size
      Then "reach.gap" applies
      And the gap in feet is the natural reach
