Feature: Actions in a fight
  Source: Playing the Game > Actions

  Rule: Attack Action
    Source: Rules Glossary > Attack

    The Attack action gives one attack, with a weapon or an Unarmed Strike. Features such as Extra Attack give more.

    - With each of these attacks you can equip or unequip one weapon, just before it or just after. It need not be the
      weapon that you attack with.
    - Equipping is drawing or picking up. Unequipping is sheathing, stowing or dropping.
    - If you have several attacks, you can move between them.
    - An Unarmed Strike can grapple or shove instead of dealing damage.
    - Drawing ammunition, or a Thrown weapon that you throw, is part of the attack.

    Casting a spell is not the Attack action. Nor is a Bonus Action attack or an Opportunity Attack.

    Scenario: Can I draw and throw two daggers with Extra Attack?
      Answer: Yes. Each attack of the Attack action lets you draw a weapon.

      Given the character has Extra Attack
      And weapon draws are 2 and attacks are 2
      When I take a turn
      Then it is allowed

  Rule: Dash
    Source: Rules Glossary > Dash
    In brief: Action: extra movement this turn equal to your Speed, after modifiers, or to a special speed that you
    have.

    Dash takes your action, and gives you extra movement for this turn equal to your Speed. With a Speed of 30 feet you
    can cover 60.

    - Modifiers to your Speed count. At a Speed of 15 you cover 30, and at 0 you gain nothing.
    - Each time you Dash, you can use a special speed instead, such as a Fly Speed.
    - Your Speed itself does not change, so standing up costs what it did.
    - If something lets you Dash twice, each Dash adds your Speed again.
    - It does not protect you from Opportunity Attacks.

  Rule: Disengage
    Source: Rules Glossary > Disengage
    In brief: Action: your movement provokes no Opportunity Attacks for the rest of this turn.

    Disengage takes your action. From then until the turn ends, none of your movement provokes an Opportunity Attack,
    from any creature.

    It gives no movement of its own, does not end a grapple, and does not stop a readied attack. There is no free step
    that gets you out of reach safely.

  Rule: Ready
    Source: Rules Glossary > Ready
    In brief: Action: name a trigger and 1 action or a move. React just after the trigger, before your next turn. A
    readied spell is cast now and needs Concentration.

    Ready takes your action. Name a trigger that you could perceive, and what you will do: one action, or a move of up
    to your Speed. If the trigger happens before your next turn starts, you may spend your Reaction to do it, just after
    the trigger finishes. You may also let it pass.

    - Only a spell whose casting time is an action can be readied. You cast it now, spending its slot and anything else
      that it costs, and let it go with the Reaction.
    - Holding a spell takes Concentration, even for a cantrip. That ends any other spell that you are concentrating on.
      If it breaks, or your next turn starts, the held spell is lost.
    - Extra Attack works only on your own turn, so an attack readied for another's is a single attack.
    - Your place in the Initiative order does not change.

  Rule: Search
    Source: Rules Glossary > Search

    Search takes your action. You make a Wisdom check to notice something that is not obvious, with the skill that suits
    it:

    - Perception, for a hidden creature or object.
    - Insight, for a creature's mood or frame of mind.
    - Medicine, for what ails a creature or what killed it.
    - Survival, for tracks or food.

    Investigation belongs to the Study action. Noticing something with Passive Perception takes no action.

  @replaces:use-an-object
  Rule: Utilize
    Source: Rules Glossary > Utilize
    Also called: Use an Object, Utilize action

    Take the Utilize action when a nonmagical object needs an action to use, or to handle another object after the
    turn's free one. Putting a Shield on or off and using a Healer's Kit are examples, and the GM may ask for it to
    force a stuck door or turn a crank.

    A magic item that needs an action takes the Magic action instead.

    Scenario: Can I handle two objects in one turn?
      Answer: Yes. Handling one object in a turn is free. A second takes your action, unless it is a weapon that you
        draw or put away as you attack.

      Given interactions are 2
      When I take a turn
      Then it is allowed

  Rule: Magic Action
    Source: Rules Glossary > Magic
    Also called: Cast a Spell action, casting action, action to use a magic item

    With the Magic action you cast a spell whose casting time is an action, or use a feature or a magic item that calls
    for this action.

    - A spell that takes a minute or more needs the Magic action on every turn of the casting, and Concentration
      throughout. If that breaks, the spell fails but its slot is kept.
    - The extra action from Action Surge cannot be this one.
    - A spell cast as a Bonus Action or a Reaction does not use it.

    Scenario: Can I attack with Action Surge and also cast a spell?
      Answer: Yes. You can cast a spell with your usual action, and attack with the one from Action Surge.

      Given the character has Action Surge
      And the turn includes an action spell and an attack
      When I take a turn
      Then it is allowed

  Rule: Study
    Source: Rules Glossary > Study
    Also called: Study action, recall knowledge, knowledge check, monster lore, identify a monster, Arcana check

    Study takes your action. You make an Intelligence check to recall or work out something important, from memory, a
    book or a clue. The suggested skills are:

    - Arcana, for spells, magic items, arcane symbols and traditions, the planes, Aberrations, Constructs, Elementals,
      Fey and Monstrosities.
    - History, for past events, people, civilizations and wars, Giants and Humanoids.
    - Investigation, for traps, codes, riddles and gadgets.
    - Nature, for land, plants and weather, Beasts, Dragons, Oozes and Plants.
    - Religion, for gods, priesthoods, rites, holy symbols and cults, Celestials, Fiends and Undead.

    Naming an ongoing spell from what it visibly does takes this action and a DC 15 Arcana check.

    Scenario: Can I recall what I know of a monster and attack in the same turn?
      Answer: No. Recalling what you know takes the Study action, which leaves none for an attack.

      Given the turn includes study and an attack
      When I take a turn
      Then it is not allowed

  Rule: Influence
    Source: Rules Glossary > Influence
    Also called: Influence action, persuade, intimidate, deceive, Persuasion in combat, parley, attitude, Friendly,
    Indifferent, Hostile

    Influence takes your action. You urge a monster to do something, and the GM decides how it feels about that.

    - If it is willing, it does so in its own way, with no check.
    - If it finds the idea repugnant or against its alignment, it refuses, with no check.
    - If it is hesitant, you make a check. The usual DC is 15, or its Intelligence score if that is higher.

    You have Advantage if it is Friendly and Disadvantage if it is Hostile. Most monsters start out Indifferent.

    The GM picks the skill: Deception or Persuasion if it understands you, Intimidation, Performance to amuse it, or
    Animal Handling to coax a Beast or a Monstrosity. On a success it does as you urge. After a failure you cannot try
    the same way again for 24 hours, or as long as the GM says.

    Scenario: What is the DC to talk a monster into something?
      Answer: 15, or its Intelligence score if that is higher. You roll only if it is hesitant.

      Given the check is to influence an Indifferent monster
      And the monster's Intelligence is 18
      When I make an ability check
      Then the DC is 18
      And the roll is normal

    Scenario: Is it harder to influence a Hostile monster?
      Answer: Yes. A check to influence a Hostile monster has Disadvantage.

      Given the check is to influence a Hostile monster
      When I make an ability check
      Then the roll has Disadvantage

  @entry:influence @for:skill
  Rule: The check to sway a hesitant monster
    Source: Rules Glossary > Influence

    @clause:influence.how
    Scenario: Only a hesitant monster calls for a check
      Given the check is to influence a monster
      And the stated DC is not given
      Then the DC is the higher of 15 and the monster's Intelligence
      And the verdict says: if the monster is hesitant, the DC is 15, or its Intelligence score if that is higher

    @clause:influence.friendly
    Scenario: A Friendly monster is easier to sway
      Source: Rules Glossary > Friendly
      Given the check is to influence a Friendly monster
      Then Advantage

    @clause:influence.hostile
    Scenario: A Hostile monster is harder to sway
      Source: Rules Glossary > Hostile
      Given the check is to influence a Hostile monster
      Then Disadvantage

    Scenario Outline: A friendly ogre
      Given the check is to influence a Friendly monster
      And the monster's Intelligence is 5 and <stated>
      When I make an ability check
      Then the DC is <dc>
      And the roll has Advantage

      Examples:
        | stated         | dc |
        | the roll is 10 | 15 |
        | a DC of 10     | 10 |

    Scenario: A clever monster in two minds
      Given the check is to influence an Indifferent monster
      And the monster's Intelligence is 18
      When I make an ability check
      Then the DC is 18
      And the verdict includes "if the monster is hesitant"

    Scenario: Any other check
      When I make an ability check
      Then "influence.how" does not apply
