@for:concentration
Feature: What casting takes
  Source: Combat I > Standard Actions > Cast a Spell

  Rule: Spell Components
    Also called: components, verbal component, somatic component, material component, gagged, casting with hands full
    In brief: Verbal needs a firm voice, and fails 20% of the time if deafened. Somatic needs a free hand, and no
    grapple.

    - A verbal component needs a firm voice. A gag or magical silence prevents it. A deafened caster spoils such a spell
      20% of the time.
    - A somatic component needs one hand free to gesture. You cannot supply it while bound or grappling, or with both
      hands full.
    - Materials and focuses are readied as a free action, unless they are elaborate. A component pouch holds all those
      that have no listed cost.
    - Experience that a spell costs is spent even if the casting fails, and cannot cost you a level.

    Every spell needs concentration too, so whoever cannot concentrate cannot cast.

    @clause:components.voice
    Scenario: A verbal component needs a voice
      Given the spell has a verbal component
      And the caster is gagged or the creature is paralyzed
      Then it is not allowed: a spell with a verbal component needs a caster who can speak

    @clause:components.hand
    Scenario: A somatic component needs a free hand
      Given the spell has a somatic component
      And the caster has no hand free, the creature is grappling, the creature is bound or the creature is paralyzed
      Then it is not allowed: a somatic component needs a free hand, and a caster who is not grappling or bound

    @clause:components.deaf
    Scenario: A deafened caster spoils a spell with a verbal component 20% of the time
      Given the creature is deafened
      And the spell has a verbal component
      Then the percent chance of a miscast is 20

    @clause:components.mind
    Scenario: A caster has to be able to act and to concentrate
      Source: Conditions

      Given the creature is nauseated, stunned, dazed, cowering, fascinated, unconscious or asleep
      Then it is not allowed: in that state it can neither cast a spell nor concentrate on one

    @clause:components.rage
    Scenario: Nobody casts in a rage
      Source: Classes I > Barbarian

      Given the creature has Rage
      And a supernatural ability is not used
      Then it is not allowed: a raging barbarian cannot cast, concentrate, or use a scroll or a wand

    Scenario Outline: Magic in a rage
      Given the creature has Rage
      And <power> is used
      When I cast a spell under pressure
      Then it is <allowed>

      Examples:
        | power                  | allowed     |
        | a wand                 | not allowed |
        | a supernatural ability | allowed     |

    @clause:components.panic
    Scenario: A panicked caster casts only to get away
      Source: Conditions > Panicked

      Given the creature is panicked
      Then the verdict says: a panicked caster can cast only to get away

    Scenario Outline: A fearful caster
      Given the creature is <fear>
      When I cast a spell under pressure
      Then "components.panic" <applies>

      Examples:
        | fear     | applies        |
        | panicked | applies        |
        | shaken   | does not apply |

    Scenario Outline: A spell with words and gestures
      Given the spell has a verbal component
      And the spell has a somatic component
      And <scene>
      When I cast a spell under pressure
      Then it is <allowed>
      And the percent chance of a miscast is 0

      Examples:
        | scene                       | allowed     |
        | the creature is blinded     | allowed     |
        | the creature has Rage       | not allowed |
        | the creature is bound       | not allowed |
        | the creature is stunned     | not allowed |
        | the creature is dazed       | not allowed |
        | the creature is cowering    | not allowed |
        | the creature is fascinated  | not allowed |
        | the creature is unconscious | not allowed |
        | the creature is asleep      | not allowed |

    Scenario Outline: A paralyzed caster
      Given the creature is paralyzed
      And the spell has <words> verbal component
      And the spell has <gestures> somatic component
      When I cast a spell under pressure
      Then it is not allowed

      Examples:
        | words | gestures |
        | a     | no       |
        | no    | a        |

    Scenario: Can I cast a spell with a somatic component while grappling?
      Answer: No. Nobody who is grappling or pinned can cast a spell with a somatic component.

      Given the creature is grappling
      And the spell has a somatic component
      When I cast a spell under pressure
      Then it is not allowed

    Scenario: Can I cast a spell with a somatic component with both hands full?
      Answer: No. A somatic component needs at least one free hand.

      Given the caster has no hand free
      And the spell has a somatic component
      When I cast a spell under pressure
      Then it is not allowed

    Scenario: Can I cast a spell with a verbal component while gagged or silenced?
      Answer: No. A verbal component has to be spoken in a firm voice.

      Given the caster is gagged
      And the spell has a verbal component
      When I cast a spell under pressure
      Then it is not allowed

    Scenario: Can I cast a spell while tied up?
      Answer: Yes, if it has no somatic component and you can supply the others. Whoever is bound cannot gesture.

      Given the creature is bound
      When I cast a spell under pressure
      Then it is allowed

    Scenario: Can I cast a spell with no components while paralyzed?
      Answer: Yes, if it has no components at all. That is a purely mental action.

      Given the creature is paralyzed
      And the spell has no verbal component
      And the spell has no somatic component
      When I cast a spell under pressure
      Then it is allowed

    Scenario: Can I cast or concentrate on a spell while nauseated?
      Answer: No. A nauseated creature can neither cast a spell nor concentrate on one.

      Given the creature is nauseated
      When I cast a spell under pressure
      Then it is not allowed

    Scenario: Can I cast a spell while deafened?
      Answer: Yes. A spell with a verbal component fails 20% of the time, and any other is unaffected.

      Given the creature is deafened
      When I cast a spell under pressure
      Then it is allowed

    Scenario: Does being deafened risk spoiling a spell?
      Answer: Yes, if it has a verbal component. Such a spell fails 20% of the time.

      Given the creature is deafened
      When I cast a spell under pressure
      Then the percent chance of a miscast is 20

    Scenario: Does being deafened spoil a spell with no verbal component?
      Answer: No. The 20% chance is only for spells with a verbal component.

      Given the creature is deafened
      And the spell has no verbal component
      When I cast a spell under pressure
      Then the percent chance of a miscast is 0

  Rule: Spell-Like Abilities
    Source: Combat I > Standard Actions > Use Special Ability; Activate Magic Item
    Also called: spell-like ability, SLA, supernatural abilities, supernatural ability, extraordinary abilities,
    special abilities

    - A spell-like ability is used as a spell is cast, but has no components. It provokes, needs concentration, and can
      be used defensively. If it is disrupted, that use is spent. Spell resistance and dispelling work on it.
      It fails in an antimagic field. It can neither counter a spell nor be countered.
    - A supernatural ability usually takes a standard action. It does not provoke, and cannot be disrupted, dispelled or
      stopped by spell resistance. It fails in an antimagic field.
    - An extraordinary ability is not magic, and is usually no action. It does not provoke, and cannot be disrupted.
    - A scroll is like casting a spell. A wand, or any item that works by a command word or by use, needs no
      concentration and does not provoke.

    The text does not say what a gag does to a scroll or a wand. We treat each as a spell with a verbal component.

    @clause:power.unbroken
    Scenario: A wand or a supernatural ability needs no concentration, and does not provoke
      Given a wand is used or a supernatural ability is used
      Then "distraction" and "defensive.provokes" are set aside

    @clause:power.no-components
    Scenario: Spell-like and supernatural abilities have no components
      Source: Magic Overview > Special Abilities

      Given a spell-like ability is used or a supernatural ability is used
      Then "components.voice", "components.hand" and "components.deaf" are set aside

    @clause:power.deaf-wand
    Scenario: Deafness spoils spells that are cast, and a wand is not cast
      Given a wand is used
      Then "components.deaf" is set aside

    @clause:power.held-scroll
    Scenario: A scroll cannot be used in a grapple
      Source: Combat II > Grapple

      Given a scroll is used
      And the creature is grappling
      Then it is not allowed: a scroll is a spell completion item, and cannot be used in a grapple

    Scenario Outline: An item in a tight spot
      Given <item> is used
      And the creature is <state>
      When I cast a spell under pressure
      Then it is <allowed>
      And the percent chance of a miscast is <chance>

      Examples:
        | item     | state     | allowed     | chance |
        | a wand   | deafened  | allowed     | 0      |
        | a scroll | deafened  | allowed     | 20     |
        | a wand   | grappling | allowed     | 0      |
        | a scroll | grappling | not allowed | 0      |

    Scenario Outline: A gagged, deafened creature with its hands full
      Given the caster is gagged
      And the caster has no hand free
      And the creature is deafened
      And the spell has a somatic component
      And <power> is used
      When I cast a spell under pressure
      Then it is allowed
      And the percent chance of a miscast is 0

      Examples:
        | power                  |
        | a spell-like ability   |
        | a supernatural ability |

    Scenario: Does using a wand need a Concentration check?
      Answer: No. A wand needs no concentration, and does not provoke.

      Given a wand is used
      And the damage rolled is 8
      When I cast a spell under pressure
      Then the distraction is 0
      And no attack of opportunity is provoked

    Scenario: Can a supernatural ability be disrupted?
      Answer: No. A supernatural ability needs no concentration, and cannot be disrupted.

      Given a supernatural ability is used
      And the damage rolled is 8
      When I cast a spell under pressure
      Then the distraction is 0

    Scenario: Can a spell-like ability or a scroll be disrupted?
      Answer: Yes. Each needs concentration, just as a spell does.

      Given a spell-like ability is used
      And the damage rolled is 8
      When I cast a spell under pressure
      Then "concentration.damage" applies

    Scenario: Can I use a scroll or a spell-like ability defensively?
      Answer: Yes. It takes a Concentration check at DC 15 + the spell's level, just as a spell does.

      Given a scroll is used
      And the spell is cast defensively
      When I cast a spell under pressure
      Then it is allowed
      And no attack of opportunity is provoked

  Rule: Holding the Charge
    Source: Combat I > Standard Actions > Cast a Spell
    Also called: touch spell, touch spells, holding a charge, hold the charge

    You may cast a touch spell and touch in the same round, and move before, between or after. A friend is touched with
    no roll. A foe takes a touch attack, which counts as armed and does not provoke. The casting still does.

    - If you miss or wait, you hold the charge for as long as you like.
    - It goes off if you touch anything, even by accident. It is lost if you cast another spell.
    - Touching one friend takes a standard action. A full-round action reaches as many as six, and provokes.
    - You can deliver it with an ordinary unarmed or natural attack, which deals its damage too. That provokes if it
      usually would.

    @clause:touch-spell.held
    Scenario: A touch spell can be held until it touches something
      Given the spell is a touch spell
      Then the verdict says: the charge is held until it touches something, and is lost if another spell is cast

    Scenario: Any other spell takes effect at once
      When I cast a spell under pressure
      Then "touch-spell.held" does not apply

    Scenario: Do I keep a touch spell if I miss with it?
      Answer: Yes. You hold the charge, and can try again in a later round.

      Given the spell is a touch spell
      When I cast a spell under pressure
      Then the verdict includes "held until it touches"

    Scenario: Do I lose a held charge if I cast another spell?
      Answer: Yes. The touch spell is lost as soon as you cast another.

      Given the spell is a touch spell
      When I cast a spell under pressure
      Then the verdict includes "lost if another spell is cast"

  @for:spell-dc
  Rule: Spell Save DC
    Source: Magic Overview > Saving Throw
    Also called: spell DC, save DC, saving throw DC
    In brief: 10 + the spell's level + the casting ability's modifier.

    The DC to save against a spell is 10 + the spell's level for your class + your ability modifier. A wizard uses
    Intelligence. A sorcerer or a bard uses Charisma. A cleric, a druid, a paladin or a ranger uses Wisdom.

    Caster level adds nothing.

    @clause:spell-dc.modifier
    Scenario: A spell's DC is 10 + its level + the casting modifier
      Given the casting score is not given
      Then the DC is 10 plus the spell's level plus the casting modifier
      And the verdict says: a spell's DC is 10 + its level + the caster's ability modifier

    @clause:spell-dc.score
    Scenario: A spell's DC is 10 + its level + the modifier of the casting score
      Given the casting score is given
      Then the DC is 5 plus the spell's level plus half the casting score, rounded down

    Scenario: With no figures, the sum is given in words
      When I work out the spell's DC
      Then the verdict includes "10 + its level"

    Scenario Outline: A 3rd-level spell's DC
      Given the spell's level is 3
      And <caster>
      When I work out the spell's DC
      Then the DC is <dc>

      Examples:
        | caster                    | dc |
        | the casting modifier is 4 | 17 |
        | the casting score is 18   | 17 |
        | the casting score is 17   | 16 |

  @for:spell-resistance
  Rule: Spell Resistance
    Source: Special Abilities > Spell Resistance
    Also called: SR, caster level check, overcoming spell resistance, magic resistance
    In brief: The caster rolls d20 + caster level, and has to meet it.

    To affect a creature with spell resistance, a caster rolls a d20 and adds its caster level. The total has to meet
    the resistance. The creature need do nothing, nor know of the spell.

    - It works only against spells and spell-like abilities, and only those that act on the creature directly. Each
      spell says whether it applies.
    - It is checked once for each casting, and protects nobody else.
    - It never hinders the creature's own spells, items or abilities. It does hinder a friend's.
    - Lowering it takes a standard action, which does not provoke. It comes back as the creature's next turn starts,
      unless another standard action keeps it down.
    - Two kinds do not stack.

    @clause:sr.applies
    Scenario: Spell resistance works only against spells and spell-like abilities
      Given a supernatural ability is not used
      Then spell resistance applies

    @clause:sr.dc
    Scenario: The caster rolls d20 + caster level against the spell resistance
      Given spell resistance applies
      Then the DC is the spell resistance
      And the lowest die that will do is the spell resistance minus the caster level, at least 1
      And the verdict says: roll d20 + caster level, and meet the spell resistance

    @clause:sr.beaten
    Scenario: A check that meets the spell resistance gets the spell through
      Given the roll is at least the DC
      Then the roll succeeds

    @clause:sr.held
    Scenario: A check below the spell resistance leaves the creature unaffected
      Given the roll is less than the DC
      Then the roll fails

    Scenario Outline: Against spell resistance 18
      Given the spell resistance is 18
      And the caster level is <level>
      And the roll is <total>
      When I test its spell resistance
      Then the lowest die that will do is <die>
      And the roll <outcome>
      And the verdict includes "d20 + caster level"

      Examples:
        | level | total | die | outcome  |
        | 7     | 17    | 11  | fails    |
        | 20    | 25    | 1   | succeeds |

    Scenario: Does a caster level check that ties the spell resistance succeed?
      Answer: Yes. The check only has to meet the spell resistance.

      Given the spell resistance is 18
      And the roll is 18
      When I test its spell resistance
      Then the roll succeeds

    Scenario: Does spell resistance work against supernatural abilities?
      Answer: No. Spell resistance works only against spells and spell-like abilities.

      Given a supernatural ability is used
      And the spell resistance is 18
      When I test its spell resistance
      Then spell resistance does not apply
      And the DC is not settled

    Scenario: Does spell resistance work against spell-like abilities?
      Answer: Yes. Spell resistance works against them just as it does against spells.

      Given a spell-like ability is used
      When I test its spell resistance
      Then spell resistance applies
