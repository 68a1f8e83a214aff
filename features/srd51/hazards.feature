Feature: Hazards, objects and monsters
  Source: Adventuring > The Environment

  Rule: Falling
    Source: Adventuring > The Environment > Falling
    Also called: fall damage, falling damage, fall, fell, pushed off a cliff, falling into water, falling into a pit,
      jumping down
    In brief: 1d6 bludgeoning for each 10 feet, at most 20d6. Lands prone unless unhurt.

    A fall deals 1d6 bludgeoning damage on landing for each full 10 feet, up to 20d6 at 200 feet. The creature lands
    prone, unless it takes no damage from the fall. So a drop of less than 10 feet does nothing.

    - No save or check reduces the damage, and the text makes no exception for water.
    - Resistance to bludgeoning damage halves it. A fall is not an attack, so a defense that covers only attacks or
      weapons does not help.
    - Falling out of an enemy's reach provokes no opportunity attack.

    The text does not say how fast a creature falls, what happens to someone it lands on, or that jumping down on
    purpose is any safer. The GM decides those.

    Scenario: How much damage is a 30-foot fall?
      Answer: 3d6 bludgeoning, and you land prone.

      Given a fall of 30 feet
      When I fall
      Then the dice of falling damage are 3
      And it lands prone

    Scenario: Does a 15-foot fall round up to 2d6?
      Answer: No. A fall deals 1d6 for each full 10 feet, and the rest is not rounded up.

      Given a fall of 15 feet
      When I fall
      Then the dice of falling damage are 1

    Scenario: Is there a cap on falling damage?
      Answer: Yes. Falling damage stops at 20d6, which is reached at 200 feet.

      Given a fall of 500 feet
      When I fall
      Then the dice of falling damage are 20

    Scenario: Do I land prone if a fall does me no damage?
      Answer: No. You land prone only if the fall damages you.

      Given a fall of 30 feet and the creature is immune
      When I fall
      Then it lands on its feet

    Scenario: Does falling into water reduce the damage?
      Answer: No. The rules for falling damage make no exception for water.

      Given a fall of 40 feet and the fall is into water
      When I fall
      Then the dice of falling damage are 4
      And the verdict includes "no exception"

    Scenario: Do I land prone if a fall hurts me?
      Answer: Yes. You land prone if you take any damage from a fall.

      Given a fall of 10 feet
      When I fall
      Then it lands prone

  @entry:falling @for:fall
  Rule: A fall hurts by its height
    Source: Adventuring > The Environment > Falling

    @clause:fall.dice
    Scenario: A fall deals 1d6 for each 10 feet, up to 20d6
      Given the height is given
      And the creature is not immune
      Then the dice of falling damage are the height divided by 10 rounded down, at most 20

    @clause:fall.immune
    Scenario: A creature that is immune takes nothing from a fall
      Given the creature is immune
      Then the dice of falling damage are 0

    @clause:fall.prone
    Scenario: A fall that hurts leaves the creature prone
      Given the dice of falling damage are at least 1
      Then it lands prone

    @clause:fall.unhurt
    Scenario: A fall that does no damage leaves it standing
      Given the dice of falling damage are 0
      Then it lands on its feet

    @clause:fall.resisted
    Scenario: Resistance halves the damage of a fall
      Source: Combat > Damage and Healing > Damage Resistance and Vulnerability
      Given the creature is resistant
      Then the verdict says: resistance to bludgeoning damage halves what is rolled

    @clause:fall.how
    Scenario: The height of a fall sets its damage
      Given the height is not given
      Then the verdict says: a fall deals 1d6 bludgeoning for each 10 feet, up to 20d6. Whoever is hurt lands prone

    Scenario Outline: Off a ledge
      Given a fall of <feet> feet
      When I fall
      Then the dice of falling damage are <dice>
      And it lands <how>
      And "fall.how" does not apply
      And "fall.resisted" does not apply
      And "fall.water" does not apply

      Examples:
        | feet | dice | how         |
        | 9    | 0    | on its feet |
        | 10   | 1    | prone       |

    Scenario: From an unknown height
      Given the creature is resistant
      When I fall
      Then "fall.dice" does not apply
      And the verdict includes "for each 10 feet"
      And the verdict includes "halves"

  @entry:falling @for:fall
  Rule: Falling into water
    Source: Adventuring > The Environment > Falling

    @clause:fall.water
    Scenario: Water does not soften a fall
      Given the fall is into water
      Then the verdict says: the rules make no exception for water

  Rule: Suffocation
    Source: Adventuring > The Environment > Suffocating
    Also called: suffocating, drowning, holding your breath, hold breath, choking, out of air, strangling
    In brief: Breath lasts 1 + Constitution modifier minutes, at least 30 seconds. Then Constitution modifier rounds, at
      least 1, and the creature drops to 0 hit points.

    You can hold your breath for 1 minute plus as many minutes as your Constitution modifier, and always for at least 30
    seconds. A minute is 10 rounds.

    Once you are out of breath, or are choking, you last as many rounds as your Constitution modifier, and at least 1.
    When your next turn starts after that, you drop to 0 hit points and are dying. Until you can breathe, you can be
    neither healed nor stabilized.

    With Constitution 14, that is 3 minutes of breath and then 2 rounds to find air.

    No save is allowed. The text does not say that damage, speech or a spell's verbal component uses up held breath, and
    grappling does not choke anyone unless the effect says so.

    Scenario: How long can I hold my breath?
      Answer: 3 minutes with a Constitution modifier of +2. It is 1 minute plus your modifier, and at least 30 seconds.

      Given the Constitution modifier is 2
      When I hold my breath
      Then the minutes of breath are 3

    Scenario: How long do I last once I am out of air?
      Answer: 2 rounds with a Constitution modifier of +2, and always at least 1. Then you drop to 0 hit points.

      Given the Constitution modifier is 2
      When I hold my breath
      Then the rounds without air are 2

    Scenario: Can a suffocating creature be healed or stabilized?
      Answer: No. A creature that drops to 0 hit points for lack of air can be neither healed nor stabilized until it
        can breathe again.

      Given the creature has run out of air
      And 0 hit points and 5 points of healing
      When I heal
      Then it is not allowed

  @entry:suffocation @for:breath
  Rule: Holding a breath
    Source: Adventuring > The Environment > Suffocating

    @clause:breath.minutes
    Scenario: Breath lasts 1 minute plus the Constitution modifier
      Given the Constitution modifier is at least 0
      Then the minutes of breath are 1 plus the Constitution modifier

    @clause:breath.least
    Scenario: Breath lasts at least 30 seconds
      Given the Constitution modifier is less than 0
      Then the verdict says: it can hold its breath for 30 seconds

    @clause:breath.how
    Scenario: Constitution sets how long a breath lasts
      Given the Constitution modifier is not given
      And the Constitution score is not given
      Then the verdict says: breath lasts 1 minute plus its Constitution modifier, and at least 30 seconds

    Scenario Outline: Weak lungs
      Given the Constitution modifier is <modifier>
      When I hold my breath
      Then the minutes of breath are <minutes>
      And "breath.least" <applies>
      And "breath.how" does not apply

      Examples:
        | modifier | minutes     | applies        |
        | 0        | 1           | does not apply |
        | -1       | not settled | applies        |

    Scenario: Lungs of no stated strength
      When I hold my breath
      Then the verdict includes "at least 30 seconds"

  @entry:suffocation @for:breath
  Rule: From the score to the modifier
    Source: Using Ability Scores > Ability Scores and Modifiers

    @clause:breath.score
    Scenario: The Constitution modifier comes from the score
      Given the Constitution score is given
      And the Constitution modifier is not given
      Then the Constitution modifier is half the Constitution score rounded down minus 5

    Scenario Outline: Lungs of a stated score
      Given the Constitution score is <situation>
      When I hold my breath
      Then the minutes of breath are <minutes>
      And "breath.how" does not apply

      Examples:
        | situation                             | minutes     |
        | 14                                    | 3           |
        | 11                                    | 1           |
        | 9                                     | not settled |
        | 14 and the Constitution modifier is 3 | 4           |

    Scenario: No score is named
      When I hold my breath
      Then "breath.score" does not apply

  @entry:suffocation @for:breath
  Rule: Out of air
    Source: Adventuring > The Environment > Suffocating

    @clause:breath.out
    Scenario: Out of air, a creature lasts as many rounds as its Constitution modifier
      Then the rounds without air are the Constitution modifier, at least 1
      And the verdict says: it gets as many rounds without air as its Constitution modifier, and at least 1
      And the verdict says: then it drops to 0 hit points

    Scenario: A frail swimmer
      Given the Constitution modifier is -1
      When I hold my breath
      Then the rounds without air are 1
      And the verdict includes "and at least 1"
      And the verdict includes "drops to 0 hit points"

  @entry:suffocation @for:heal,stabilize
  Rule: No help without air
    Source: Adventuring > The Environment > Suffocating

    @clause:breath.no-help
    Scenario: A creature that has suffocated cannot be healed or stabilized
      Given the creature has run out of air
      And the hit points are not given or the hit points are 0
      Then it is not allowed: at 0 hit points and out of air, it can be neither healed nor stabilized until it can breathe

    Scenario Outline: Help for the drowning
      Given <situation>
      When I <help>
      Then it is <allowed>

      Examples:
        | situation                                                | help           | allowed     |
        | the creature has run out of air                          | give first aid | not allowed |
        | the creature has run out of air and the hit points are 1 | heal           | allowed     |
        | 0 hit points                                             | heal           | allowed     |

  Rule: Food and Water
    Source: Adventuring > The Environment > Food and Water
    Also called: starvation, starving, hunger, thirst, dehydration, malnutrition, rations, going without food

    A character needs 1 pound of food and 1 gallon of water a day, or 2 gallons in hot weather.

    - You can go without food for 3 + your Constitution modifier days, and at least 1. Each further day ends with a
      level of exhaustion, with no save.
    - A day on half a pound counts as half a day without food. One day of normal eating resets the count.
    - On half your water, pass a DC 15 Constitution save or gain a level of exhaustion as the day ends. On less, you
      gain it with no save. Either way it is two levels if you already have any.

    Exhaustion from hunger or thirst can't be removed until you have eaten and drunk the full amount.

  Rule: Breaking Objects
    Source: Objects > Statistics for Objects
    Also called: attacking objects, object AC, object hit points, smashing, breaking a door, cutting a rope, damaging
      objects, sunder, hardness
    In brief: AC: rope 11, glass 13, wood 15, stone 17, iron 19. Hit points, fragile/resilient: Tiny 2/5, Small 3/10,
      Medium 4/18, Large 5/27. Immune to poison and psychic.

    An object breaks at 0 hit points. Suggested AC: cloth, paper or rope 11; glass, crystal or ice 13; wood or bone 15;
    stone 17; iron or steel 19; mithral 21; adamantine 23. Suggested hit points:

    - Tiny (a lock): 2 (1d4) if fragile, 5 (2d4) if resilient.
    - Small (a chest): 3 (1d6) or 10 (3d6).
    - Medium (a barrel): 4 (1d8) or 18 (4d8).
    - Large (a cart): 5 (1d10) or 27 (5d10).

    Track anything bigger in sections, each Large or smaller. The GM decides whether losing one brings down the rest.
    The GM may instead just say how long it holds out.

    Objects are immune to poison and psychic damage, and the GM may make other types work better or worse. They always
    fail Strength and Dexterity saves, and ignore effects that call for any other. A big object may have a damage
    threshold, and ignore any hit that deals less.

    You can also try a Strength check to break one, at a DC that the GM sets. With time and the right tools, anything
    destructible gives way.

    Scenario: Can an object take poison or psychic damage?
      Answer: No. Objects are immune to poison damage and to psychic damage.

      Given the target is an object
      And the damage rolled is 10 and poison damage
      When I work out the damage
      Then the damage is 0

  @entry:breaking-objects @for:damage
  Rule: An object is not alive
    Source: Objects > Statistics for Objects

    @clause:object.immune
    Scenario: Objects are immune to poison and psychic damage
      Given the target is an object
      And poison damage or psychic damage
      Then the target is immune

    @clause:object.lifeless
    Scenario: An object neither dies nor falls unconscious
      Given the target is an object
      Then "zero.unconscious", "death.monster", "death.massive", "zero.damage" and "zero.massive" are set aside

    @clause:object.broken
    Scenario: An object is destroyed at 0 hit points
      Given the target is an object
      And the hit points after the blow are 0
      Then the verdict says: the object is destroyed

    Scenario Outline: Ten damage to a door
      Given the target is an object
      And the damage rolled is 10 and <type> damage
      When I work out the damage
      Then the damage is <damage>
      And "object.broken" does not apply

      Examples:
        | type    | damage |
        | psychic | 0      |
        | fire    | 10     |

    Scenario Outline: A barrel with 4 hit points
      Given the target is an object and 4 hit points
      And the damage rolled is <rolled>
      When I work out the damage
      Then "object.broken" <applies>
      And it is not left unconscious
      And the answer depends on nothing else

      Examples:
        | rolled | applies        |
        | 3      | does not apply |
        | 4      | applies        |

    Scenario: A goblin is no object
      Given a monster and 4 hit points
      And the damage rolled is 4
      When I work out the damage
      Then "object.broken" does not apply

  Rule: Damage Thresholds
    Source: Objects > Statistics for Objects
    Also called: damage threshold, threshold, castle walls, superficial damage, damaging a ship

    An object with a damage threshold, such as a castle wall, takes nothing from an attack or effect that deals less
    than the threshold. One that deals that much or more does its whole damage.

    The threshold is not subtracted. Against a threshold of 10, a hit for 9 does nothing, and a hit for 10 does 10. Each
    attack or effect is judged alone, so small hits never add up to pass it.

  Rule: Carrying Capacity
    Source: Using Ability Scores > Strength > Lifting and Carrying
    Also called: encumbrance, encumbered, carry weight, weight limit, lifting, push drag or lift, carrying a body,
      overloaded

    You can carry 15 pounds for each point of your Strength score. You can push, drag or lift twice that: 30 pounds a
    point. While you push or drag more than you can carry, your speed drops to 5 feet.

    Those figures are for Small and Medium creatures. Halve them for Tiny. Multiply them by 2 for Large, 4 for Huge and
    8 for Gargantuan.

    A load within your capacity does not slow you, unless the GM uses the encumbrance variant. That variant drops
    armor's Strength requirements, and adds these:

    - Over 5 times your Strength, you are encumbered and lose 10 feet of speed.
    - Over 10 times, you are heavily encumbered and lose 20 feet instead. You also have Disadvantage on attacks, checks
      and saves that use Strength, Dexterity or Constitution.

    Moving a creature that you have grappled has its own rule, which goes by size.

  Rule: Poisons
    Source: Poisons
    Also called: applying poison, coating a weapon, basic poison, venom, injury poison, contact poison, ingested poison,
      inhaled poison, antitoxin

    Each poison gives its own save and effects. Poison damage does not make a creature poisoned unless it says so.

    - Injury: works through piercing or slashing damage from a coated object, and lasts until it wounds or is washed
      off.
    - Contact: works on bare skin, and stays on an object until touched or washed off.
    - Ingested: the whole dose must be swallowed. For part of one, the GM may give Advantage on the save, or half damage
      on a failure.
    - Inhaled: fills a 5-foot cube and is gone at once. Holding your breath is no defense.

    Basic poison takes an action to put on one piercing or slashing weapon or three pieces of ammunition. For 1 minute,
    a creature hit must pass a DC 10 Constitution save or take 1d4 poison damage. The text does not say that one hit
    uses it up.

    Antitoxin gives Advantage for 1 hour on saves against poison, except to undead and constructs.

  Rule: Attunement
    Source: Magic Items > Attunement
    Also called: attune, attuned, attuning, attunement slots, unattune, three item limit, bonding with an item

    An item that requires attunement gives only its nonmagical benefits until you attune, unless it says otherwise.
    Attuning takes a whole short rest, touching that one item and focused on it, so it can't be done in a fight. It
    fails if the rest is interrupted, and can't share a rest with learning what the item does. It teaches you how to use
    the item, command words included.

    You can be attuned to three items at most, and never to two copies of one. A fourth attempt fails. You must meet any
    prerequisite. If that is a spellcasting class, a monster qualifies by having spell slots and that class's spell
    list. If it is just to be a spellcaster, anyone qualifies who can cast a spell from a trait or feature.

    Attunement ends when:

    - You die, or stop meeting the prerequisite.
    - Someone else attunes to the item.
    - It has been over 100 feet from you for 24 hours.
    - You spend another short rest on ending it, which a cursed item does not allow.

    Dropping the item or falling unconscious does not end it.

  Rule: Legendary Actions
    Source: Monsters > Legendary Creatures > Legendary Actions
    Also called: legendary action, legendary creature, legendary monster, boss actions, legendary resistance
    In brief: One at a time, at the end of another creature's turn. All come back at the start of the monster's turn.
      None while incapacitated or surprised.

    A legendary monster can take one legendary action just after another creature's turn ends, whether that is a foe or
    an ally. It can't take one in the middle of a turn, after its own turn, or two at once.

    - Its stat block says how many it has, and some options cost more than one. All come back when its turn starts, so
      unused ones do not build up. It need not use them.
    - They don't spend its action or reaction.
    - Being incapacitated stops them, as does anything else that bars actions.
    - If surprised, it can't take any until its first turn is over.
    - A creature that takes on a legendary creature's form does not gain them.

    Legendary Resistance is a separate trait, with its own uses each day. It turns a failed save into a success, takes
    no action, and so works even while the monster is incapacitated.

  Rule: Lair Actions
    Source: Monsters > Legendary Creatures > Lair Actions
    Also called: lair action, lair, initiative count 20, in its lair, regional effects

    A legendary creature that has lair actions can use one in its lair on initiative count 20, losing all ties. That
    spends none of its legendary actions.

    - Being incapacitated prevents it, as does anything else that bars actions.
    - A surprised creature must wait until its first turn is over.
    - The lair must be a place where it spends much of its time.

    Such a creature may also warp the region around it. Those effects stop or fade when it dies. Taking on its form
    gives neither lair actions nor regional effects.

  Rule: Multiattack
    Source: Monsters > Actions > Multiattack
    Also called: multi-attack, monster's attacks, claw claw bite, multiattack on an opportunity attack

    Multiattack is an action of its own, with which a monster makes several attacks on its turn. The stat block says
    which. It is not the Attack action, so as written none of those attacks can be swapped for a grapple or a shove.

    It can't be used for an opportunity attack, which is always a single melee attack.

  Rule: Recharge
    Source: Monsters > Limited Usage
    Also called: limited usage, recharge 5-6, recharging, breath weapon recharge, per day, uses per day
    In brief: Roll a d6 at the start of each of the monster's turns. The ability comes back on a listed number, or after
      a short or long rest.

    A stat block can limit an ability in three ways.

    - Recharge 5-6, or other numbers: it works once. After that, roll a d6 as each of the monster's turns starts, and it
      comes back on one of those numbers, ready for that very turn. The roll takes no action. A short or long rest also
      restores it.
    - A number a day, such as 3/Day: it works that many times, and the uses come back after a long rest, not at dawn.
    - Recharge after a rest: it works once, and comes back after a short or long rest.

  Rule: Caltrops and Ball Bearings
    Source: Equipment > Adventuring Gear
    Also called: caltrops, ball bearings, marbles, scattering spikes, spilling ball bearings

    Spreading either takes an action.

    - Caltrops cover a 5-foot square. A creature that enters it makes a DC 15 Dexterity save. On a failure it takes 1
      piercing damage and stops moving for the turn. That damage takes 10 feet off its walking speed until it regains a
      hit point.
    - Ball bearings cover a level 10-foot square. A creature that crosses it must pass a DC 10 Dexterity save or fall
      prone.

    A creature that moves through either at half speed needs no save.

  Rule: Creature Types
    Source: Monsters > Type
    Also called: creature type, monster type, humanoid, undead, fiend, beast, construct, fey

    Every creature has a type: aberration, beast, celestial, construct, dragon, elemental, fey, fiend, giant, humanoid,
    monstrosity, ooze, plant or undead. Most player characters are humanoids.

    A type has no rules of its own. Being undead or a construct gives no immunity in itself, so go by the stat block.
    Type matters when a spell or feature names one: Hold Person works only on a humanoid, however human something else
    may look.

  Rule: Traps
    Source: Traps > Traps in Play
    Also called: trap, disarming a trap, detecting traps, pressure plate, trip wire, trap DC

    A trap goes off when its trigger is met, often by entering a place or touching something. Its description gives the
    effect, and the checks to find and disable it.

    - Find one with Wisdom (Perception), rolled or passive. An action that plainly uncovers it needs no check.
    - Disabling one may take Intelligence (Investigation) to see how, then Dexterity with thieves' tools.
    - Anyone can try Intelligence (Arcana) to find or disarm a magic trap, at the same DC. Dispel Magic may disable it
      too.
    - A complex trap rolls initiative once set off, and acts on its turn each round.

    A setback has a save DC of 10 to 11, or +3 to +5 to hit. A dangerous trap has 12 to 15, or +6 to +8. A deadly one
    has 16 to 20, or +9 to +12. Their damage, in that order, is:

    - Levels 1 to 4: 1d10, 2d10, 4d10.
    - Levels 5 to 10: 2d10, 4d10, 10d10.
    - Levels 11 to 16: 4d10, 10d10, 18d10.
    - Levels 17 to 20: 10d10, 18d10, 24d10.
