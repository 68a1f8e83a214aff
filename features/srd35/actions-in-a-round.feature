@for:turn
Feature: Actions in a round
  Source: Combat I > Actions in Combat

  Rule: Actions in a Round
    Source: Combat I > Action Types
    Also called: action economy, action types, standard action, move action, move-equivalent action, full-round action,
    free action, combat round, double move, swift action, immediate action
    In brief: A standard and a move action, or two move actions, or one full-round action. Add free actions, and a
    5-foot step if you do not otherwise move.

    A round lasts 6 seconds. On your turn you take one of these:

    - a standard action and a move action, in either order;
    - two move actions, since a move action can always replace the standard one;
    - one full-round action.

    You may add free actions, within reason, and one 5-foot step if you move no other distance. Some things are not even
    free actions, but a part of something else. A standard action cannot come in the middle of a move, unless it is an
    overrun or a feat says so.

    A standard action can start a full-round action, and another in the next round completes it. That does not work for
    a full attack, a charge, a run or a withdrawal.

    An effect that lasts some rounds ends just before the initiative count on which it began. This text has no swift or
    immediate actions.

    @clause:turn.actions
    Scenario: A turn has a standard and a move action, or a full-round action
      Then the turn has 1 standard action
      And the turn has 1 move action
      And the turn has 1 full-round action

    @clause:turn.free
    Scenario: Free actions have no set limit
      Given the free actions needed are at least 1
      Then the free actions to spend are the free actions needed

    @clause:turn.pay
    Scenario: Each deed uses up an action
      Then every action must be paid for

    @clause:turn.trade-down
    Scenario: A move action can replace the standard action
      Given the move actions needed are at least 2
      Then a standard action may pay for a move action

    @clause:turn.whole-round
    Scenario: A full-round action takes the whole turn
      Given the full-round actions needed are at least 1
      And the standard actions needed plus the move actions needed is at least 1
      Then it is not allowed: a full-round action takes the whole turn, and leaves no standard or move action

    @clause:turn.spread
    Scenario: A full-round action can be spread over two rounds
      Given the turn includes starting a full-round task
      Then note: a standard action in the next round completes it
      And note: that never works for a full attack, a charge, a run or a withdrawal

    Scenario Outline: What fits, and what does not
      Given the turn includes <deeds>
      When I take my turn
      Then it is <verdict>

      Examples:
        | deeds                                             | verdict     |
        | a standard task and a move-equivalent task        | allowed     |
        | a standard task and a standard task               | not allowed |
        | a move-equivalent task and a move-equivalent task | allowed     |
        | a move-equivalent task, moving and standing up    | not allowed |
        | a standard task, moving and standing up           | not allowed |
        | a full-round task                                 | allowed     |
        | a full-round task and a full-round task           | not allowed |
        | a full-round task and a standard task             | not allowed |
        | a full-round task and a move-equivalent task      | not allowed |
        | a full-round task, a free task and a free task    | allowed     |

    Scenario: One of each needs no trade
      Given the turn includes attacking and moving
      When I take my turn
      Then "turn.trade-down" does not apply
      And "turn.free" does not apply
      And "turn.spread" does not apply

    Scenario: Can I spread a full-round action over two rounds?
      Answer: Yes. A standard action starts it and another completes it next round, unless it is a full attack, a
      charge, a run or a withdrawal.

      Given the turn includes starting a full-round task
      When I take my turn
      Then "turn.spread" says "the next round completes it"

    Scenario: Can I spread a full attack, a charge, a run or a withdrawal over two rounds?
      Answer: No. Other full-round actions can be started in one round and completed in the next, but not those four.

      Given the turn includes starting a full-round task
      When I take my turn
      Then "turn.spread" says "never works for a full attack"

    Scenario: Can I take two move actions instead of a move and a standard?
      Answer: Yes. A move action can always take the place of your standard action.

      Given the turn includes a move-equivalent task and a move-equivalent task
      When I take my turn
      Then it is allowed

    Scenario: Can I trade my move action for a second standard action?
      Answer: No. A standard action can be traded for a move action, but never the other way.

      Given the turn includes a standard task and a standard task
      When I take my turn
      Then it is not allowed

    Scenario: Can I attack first and move afterwards?
      Answer: Yes. Your standard action and your move action can come in either order.

      Given the turn includes attacking and moving
      When I take my turn
      Then it is allowed

    Scenario: Can I take several free actions in a round?
      Answer: Yes. There is no set number, though the GM may limit what is reasonable.

      Given the turn includes a free task, a free task and a free task
      When I take my turn
      Then it is allowed

  Rule: Table of Actions
    Source: Combat I > Table: Actions in Combat
    Also called: actions in combat, action costs, list of actions, drinking a potion, picking up an item, retrieving an
    item, opening a door, dropping an item, speaking, mounting, dismounting, activating a magic item, reading a scroll
    In brief: Standard: attack, cast, potion, scroll, wand. Move: move, stand, draw, sheathe, pick up, retrieve, door.
    Full-round: full attack, charge, run, withdraw, coup de grace. Free: drop, drop prone, speak.

    Standard actions that provoke: a ranged or unarmed attack, casting a spell, a spell-like ability, a scroll, a potion
    or an oil, first aid to the dying, lighting a torch with a tindertwig, a bull rush, and most skills. A sunder
    provokes unless its target is an object that nobody holds, carries or wears.

    Standard actions that do not: a melee attack, any other magic item, maintaining or dismissing a spell, drawing a
    hidden weapon, escaping a grapple, a feint, lowering spell resistance, readying, total defense, turning undead, and
    an extraordinary or supernatural ability. Aiding another provokes only if the aided action would.

    An overrun is a standard action taken during a move. The table says that it does not provoke, but its own rule says
    that it does. Most extraordinary abilities take no action at all. A feat, a skill, an ability or an item may name
    its own kind of action.

    Move actions that provoke: moving, standing up, sheathing a weapon, picking up an item, retrieving a stored item,
    moving a heavy object, loading a light or hand crossbow, and controlling a frightened mount.

    Move actions that do not: drawing a weapon, readying or loosing a shield, opening or closing a door, mounting or
    dismounting, and directing a spell. A DC 20 Ride check makes mounting or dismounting free, if you have a move action
    to fall back on.

    Full-round actions that provoke: running, a coup de grace, escaping a net, lighting a torch, loading a heavy or
    repeating crossbow, locking or unlocking a locked gauntlet, preparing a splash weapon, touching up to six friends
    with a spell, and most skills that take a round.

    Full-round actions that do not: a full attack, a charge, a withdrawal, and putting out flames. Moving as a part of
    one may still provoke.

    Free actions, none of which provokes: a quickened spell, ceasing to concentrate, preparing spell components, drawing
    ammunition, dropping an item in your square or the next, dropping prone, and speaking a few sentences, even out of
    turn. A very large or awkward component is not free to prepare.

    Putting an item away is a move action, and the text does not say whether it provokes.

    Delaying and a 5-foot step are no action. A disarm, a grapple or a trip replaces one melee attack, and provokes.
    Escaping a grapple by a grapple check also replaces one attack.

    @clause:cost
    Scenario Outline: It takes a <action> action: <deed>
      Given the turn includes <deed>
      Then each <deed> costs a <action> action

      Examples:
        | id                | deed                                  | action     |
        | spell             | casting a spell                       | standard   |
        | concentrate       | maintaining a spell                   | standard   |
        | dismiss           | dismissing a spell                    | standard   |
        | wand              | activating a magic item               | standard   |
        | potion            | drinking a potion                     | standard   |
        | oil               | applying an oil                       | standard   |
        | scroll            | reading a scroll                      | standard   |
        | tindertwig        | lighting a torch by tindertwig        | standard   |
        | lower-resistance  | lowering spell resistance             | standard   |
        | stabilize         | giving first aid                      | standard   |
        | ready             | readying an action                    | standard   |
        | defend            | taking total defense                  | standard   |
        | turn-undead       | turning undead                        | standard   |
        | extraordinary     | using an extraordinary ability        | standard   |
        | spell-like        | using a spell-like ability            | standard   |
        | supernatural      | using a supernatural ability          | standard   |
        | skill             | using a skill                         | standard   |
        | aid               | aiding another                        | standard   |
        | bull-rush         | making a bull rush                    | standard   |
        | overrun           | making an overrun                     | standard   |
        | start-full-round  | starting a full-round task            | standard   |
        | standard          | standard task                         | standard   |
        | crawl             | crawling along                        | move       |
        | climb             | climbing along                        | move       |
        | swim              | swimming along                        | move       |
        | stand             | standing up                           | move       |
        | sheathe           | sheathing a weapon                    | move       |
        | pick-up           | picking up an item                    | move       |
        | retrieve          | retrieving a stored item              | move       |
        | stow              | putting an item away                  | move       |
        | heavy-object      | moving a heavy object                 | move       |
        | open-door         | opening a door                        | move       |
        | mount             | mounting up                           | move       |
        | dismount          | dismounting                           | move       |
        | control-mount     | controlling a frightened mount        | move       |
        | redirect          | directing a spell                     | move       |
        | move-action       | move-equivalent task                  | move       |
        | full-attack       | making a full attack                  | full-round |
        | run               | running flat out                      | full-round |
        | creep             | struggling 5 feet                     | full-round |
        | coup-de-grace     | delivering a coup de grace            | full-round |
        | long-spell        | casting a 1-round spell               | full-round |
        | metamagic         | casting a spontaneous metamagic spell | full-round |
        | touch-friends     | touching up to six friends            | full-round |
        | escape-net        | escaping from a net                   | full-round |
        | extinguish        | putting out flames                    | full-round |
        | torch             | lighting a torch                      | full-round |
        | gauntlet          | working a locked gauntlet             | full-round |
        | prepare-splash    | preparing a splash weapon             | full-round |
        | long-skill        | using a 1-round skill                 | full-round |
        | full-round        | full-round task                       | full-round |
        | quickened         | casting a quickened spell             | free       |
        | end-concentration | ceasing to concentrate                | free       |
        | components        | preparing spell components            | free       |
        | ammunition        | drawing ammunition                    | free       |
        | drop              | dropping an item                      | free       |
        | drop-prone        | dropping prone                        | free       |
        | speak             | speaking                              | free       |
        | free              | free task                             | free       |

    Scenario Outline: Each deed has its kind of action
      Given the turn includes <deed>
      When I take my turn
      Then the <action> actions needed are 1

      Examples:
        | deed                                  | action     |
        | casting a spell                       | standard   |
        | maintaining a spell                   | standard   |
        | dismissing a spell                    | standard   |
        | activating a magic item               | standard   |
        | drinking a potion                     | standard   |
        | applying an oil                       | standard   |
        | reading a scroll                      | standard   |
        | lighting a torch by tindertwig        | standard   |
        | lowering spell resistance             | standard   |
        | giving first aid                      | standard   |
        | readying an action                    | standard   |
        | taking total defense                  | standard   |
        | turning undead                        | standard   |
        | using an extraordinary ability        | standard   |
        | using a spell-like ability            | standard   |
        | using a supernatural ability          | standard   |
        | using a skill                         | standard   |
        | aiding another                        | standard   |
        | making a bull rush                    | standard   |
        | making an overrun                     | standard   |
        | starting a full-round task            | standard   |
        | standard task                         | standard   |
        | crawling along                        | move       |
        | climbing along                        | move       |
        | swimming along                        | move       |
        | standing up                           | move       |
        | sheathing a weapon                    | move       |
        | picking up an item                    | move       |
        | retrieving a stored item              | move       |
        | putting an item away                  | move       |
        | moving a heavy object                 | move       |
        | opening a door                        | move       |
        | mounting up                           | move       |
        | dismounting                           | move       |
        | controlling a frightened mount        | move       |
        | directing a spell                     | move       |
        | move-equivalent task                  | move       |
        | making a full attack                  | full-round |
        | running flat out                      | full-round |
        | struggling 5 feet                     | full-round |
        | delivering a coup de grace            | full-round |
        | casting a 1-round spell               | full-round |
        | casting a spontaneous metamagic spell | full-round |
        | touching up to six friends            | full-round |
        | escaping from a net                   | full-round |
        | putting out flames                    | full-round |
        | lighting a torch                      | full-round |
        | working a locked gauntlet             | full-round |
        | preparing a splash weapon             | full-round |
        | using a 1-round skill                 | full-round |
        | full-round task                       | full-round |
        | casting a quickened spell             | free       |
        | ceasing to concentrate                | free       |
        | preparing spell components            | free       |
        | drawing ammunition                    | free       |
        | dropping an item                      | free       |
        | dropping prone                        | free       |
        | speaking                              | free       |
        | free task                             | free       |

    Scenario: What is not done costs nothing
      When I take my turn
      Then "cost" does not apply
      And "feint-cost.usual" does not apply
      And "casting.touch" does not apply

    Scenario: Can I speak when it is not my turn?
      Answer: Yes. A few sentences are a free action, which you can take even out of turn.

      Given the turn includes speaking
      When I take my turn
      Then the free actions needed are 1

    Scenario: Can I take a potion from my pack and drink it in one round?
      Answer: Yes. Retrieving it is a move action and drinking it a standard action. Each provokes.

      Given the turn includes retrieving a stored item and drinking a potion
      When I take my turn
      Then it is allowed

  @entry:table-of-actions,improved-feint
  Rule: Feinting takes less time with the feat
    Source: Combat II > Feint

    @clause:feint-cost.usual
    Scenario: A feint is a standard action
      Given the turn includes making a feint
      And the character does not have Improved Feint
      Then each making a feint costs a standard action

    @clause:feint-cost.improved
    Scenario: Improved Feint makes a feint a move action
      Given the turn includes making a feint
      And the character has Improved Feint
      Then each making a feint costs a move action

    Scenario: The feat alone costs nothing
      Given the character has Improved Feint
      When I take my turn
      Then "feint-cost.improved" does not apply

    Scenario Outline: A feint and then a blow
      Given the character <has> Improved Feint
      And the turn includes making a feint
      When I take my turn
      Then the standard actions needed are <standard>
      And the move actions needed are <move>

      Examples:
        | has           | standard | move |
        | has           | 0        | 1    |
        | does not have | 1        | 0    |

  Rule: Casting Time
    Source: Combat I > Cast a Spell
    Also called: two spells in a round, 1-round spell, full-round spell, metamagic casting time, touch spell

    - Most spells take a standard action, and work at once. You may move before or after.
    - A touch spell's touch is part of the casting in that round, and you may move between the two. In a later round,
      touching one creature is a standard action, and touching up to six friends a full-round action.
    - A spell of 1 round is a full-round action, and takes effect just before your next turn. One of 1 minute takes ten
      such actions in a row. You provoke only as you begin, and threaten nothing until it is done.
    - A sorcerer or a bard who adds metamagic to a standard-action spell takes a full-round action, but the spell works
      in that same turn. So does a cleric with a spontaneous cure or inflict spell. A longer spell takes one more
      full-round action.
    - A quickened spell is a free action. You get one a round, besides your ordinary spell. A spell that is cast
      spontaneously cannot be quickened.

    @clause:casting.touch
    Scenario: Touching with a held spell is a standard action
      Given the turn includes delivering a touch spell
      And the turn does not include casting a spell
      Then each delivering a touch spell costs a standard action

    @clause:casting.one-quickened
    Scenario: Only one quickened spell a round
      Given casting a quickened spell is at least 2
      Then it is not allowed: you can cast only one quickened spell a round

    Scenario Outline: Spells in a round
      Given the turn includes <deeds>
      When I take my turn
      Then it is <verdict>

      Examples:
        | deeds                                                   | verdict     |
        | casting a spell, moving and delivering a touch spell    | allowed     |
        | delivering a touch spell and drinking a potion          | not allowed |
        | casting a spell and casting a quickened spell           | allowed     |
        | casting a quickened spell and casting a quickened spell | not allowed |
        | casting a 1-round spell and moving                      | not allowed |

    Scenario: Can I cast two spells in one round?
      Answer: No. A spell takes your standard action. Only a quickened spell can be added to it.

      Given the turn includes casting a spell and casting a spell
      When I take my turn
      Then it is not allowed

    Scenario: Can I move between casting a touch spell and delivering it?
      Answer: Yes. You may move before casting, between the casting and the touch, or after the touch.

      Given the turn includes casting a spell, moving and delivering a touch spell
      When I take my turn
      Then it is allowed
