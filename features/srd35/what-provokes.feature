@for:retreat
Feature: What provokes
  Source: Combat I > Table: Actions in Combat

  Rule: What Provokes
    Source: Combat I > Provoking an Attack of Opportunity
    Also called: provoking, provoke, distracting act, leaving a threatened square
    In brief: Leaving a threatened square. In one: shooting, casting, a potion or scroll, standing up, picking up,
    retrieving, sheathing, loading, or punching an armed foe.

    Two things provoke an attack of opportunity: leaving a square that an enemy threatens, and doing something
    distracting in one.

    - Entering a threatened square does not provoke. Going from one to another does, even around the same enemy.
    - A 5-foot step never provokes, and a withdrawal protects the first square.
    - All of your movement in a round is one opportunity for each enemy.
    - A ranged attack provokes, and so does an attack with a whip.
    - An unarmed attack provokes only from its target, and only if that target is armed. A monk, anyone with Improved
      Unarmed Strike, a caster delivering a touch spell and a creature with natural weapons all count as armed.
    - A spell, a scroll or a spell-like ability provokes unless it is used defensively or as a free action.

    The Table of Actions lists the rest.

    @clause:provoke.deed @group:provoking
    Scenario Outline: <deed> is a distracting act
      Given the turn includes <deed>
      Then the number of openings goes up by <deed>

      Examples:
        | id             | deed                           |
        | potion         | Drinking a potion              |
        | oil            | Applying an oil                |
        | tindertwig     | Lighting a torch by tindertwig |
        | stabilize      | Giving first aid               |
        | stand          | Standing up                    |
        | sheathe        | Sheathing a weapon             |
        | reload         | Reloading                      |
        | pick-up        | Picking up an item             |
        | retrieve       | Retrieving a stored item       |
        | heavy-object   | Moving a heavy object          |
        | control-mount  | Controlling a frightened mount |
        | coup-de-grace  | Delivering a coup de grace     |
        | touch-friends  | Touching up to six friends     |
        | escape-net     | Escaping from a net            |
        | torch          | Lighting a torch               |
        | gauntlet       | Working a locked gauntlet      |
        | prepare-splash | Preparing a splash weapon      |

    @clause:safe.deed @group:safe
    Scenario Outline: <deed> does not provoke
      Given the turn includes <deed>
      And the number of openings is 0
      Then no attack of opportunity is provoked

      Examples:
        | id                | deed                           |
        | touch             | Delivering a touch spell       |
        | concentrate       | Maintaining a spell            |
        | dismiss           | Dismissing a spell             |
        | wand              | Activating a magic item        |
        | draw-hidden       | Drawing a hidden weapon        |
        | lower-resistance  | Lowering spell resistance      |
        | ready             | Readying an action             |
        | defend            | Taking total defense           |
        | turn-undead       | Turning undead                 |
        | extraordinary     | Using an extraordinary ability |
        | supernatural      | Using a supernatural ability   |
        | draw              | Drawing a weapon               |
        | shield            | Readying a shield              |
        | loose-shield      | Loosing a shield               |
        | open-door         | Opening a door                 |
        | mount             | Mounting up                    |
        | dismount          | Dismounting                    |
        | redirect          | Directing a spell              |
        | extinguish        | Putting out flames             |
        | quickened         | Casting a quickened spell      |
        | end-concentration | Ceasing to concentrate         |
        | components        | Preparing spell components     |
        | ammunition        | Drawing ammunition             |
        | drop              | Dropping an item               |
        | drop-prone        | Dropping prone                 |
        | speak             | Speaking                       |
        | delay             | Delaying                       |

    @clause:provoke.skill @group:provoking
    Scenario: Using a skill usually provokes
      Given the turn includes using a skill or using a 1-round skill
      Then the number of openings +1
      And the verdict says: that is only the usual case, and the skill's own description decides

    Scenario: A skill may be an exception
      Given the turn includes using a skill
      When I ask what it provokes
      Then the verdict includes "only the usual case"

    Scenario Outline: Distracting acts
      Given the turn includes <deed>
      When I ask what it provokes
      Then an attack of opportunity is provoked

      Examples:
        | deed                           |
        | drinking a potion              |
        | applying an oil                |
        | lighting a torch by tindertwig |
        | giving first aid               |
        | standing up                    |
        | sheathing a weapon             |
        | reloading                      |
        | picking up an item             |
        | retrieving a stored item       |
        | moving a heavy object          |
        | controlling a frightened mount |
        | delivering a coup de grace     |
        | touching up to six friends     |
        | escaping from a net            |
        | lighting a torch               |
        | working a locked gauntlet      |
        | preparing a splash weapon      |
        | using a skill                  |
        | using a 1-round skill          |

    Scenario Outline: Safe acts
      Given the turn includes <deed>
      When I ask what it provokes
      Then no attack of opportunity is provoked
      And "safe.deed.<id>" applies

      Examples:
        | deed                           | id                |
        | delivering a touch spell       | touch             |
        | maintaining a spell            | concentrate       |
        | dismissing a spell             | dismiss           |
        | activating a magic item        | wand              |
        | drawing a hidden weapon        | draw-hidden       |
        | lowering spell resistance      | lower-resistance  |
        | readying an action             | ready             |
        | taking total defense           | defend            |
        | turning undead                 | turn-undead       |
        | using an extraordinary ability | extraordinary     |
        | using a supernatural ability   | supernatural      |
        | drawing a weapon               | draw              |
        | readying a shield              | shield            |
        | loosing a shield               | loose-shield      |
        | opening a door                 | open-door         |
        | mounting up                    | mount             |
        | dismounting                    | dismount          |
        | directing a spell              | redirect          |
        | putting out flames             | extinguish        |
        | casting a quickened spell      | quickened         |
        | ceasing to concentrate         | end-concentration |
        | preparing spell components     | components        |
        | drawing ammunition             | ammunition        |
        | dropping an item               | drop              |
        | dropping prone                 | drop-prone        |
        | speaking                       | speak             |
        | delaying                       | delay             |

    Scenario: No safe act cancels a distracting one
      Given the turn includes using a skill
      And the turn includes delivering a touch spell, maintaining a spell and dismissing a spell
      And the turn includes activating a magic item, drawing a hidden weapon and lowering spell resistance
      And the turn includes readying an action, taking total defense and turning undead
      And the turn includes using an extraordinary ability, using a supernatural ability and drawing a weapon
      And the turn includes readying a shield, loosing a shield and opening a door
      And the turn includes mounting up, dismounting and directing a spell
      And the turn includes putting out flames, casting a quickened spell and ceasing to concentrate
      And the turn includes preparing spell components, drawing ammunition and dropping an item
      And the turn includes dropping prone, speaking and delaying
      When I ask what it provokes
      Then the number of openings is 1
      And "safe.deed" does not apply
      And "provoke.deed" does not apply

    Scenario: Does drinking a potion provoke?
      Answer: Yes. Drinking a potion or applying an oil provokes attacks of opportunity.

      Given the turn includes drinking a potion
      When I ask what it provokes
      Then an attack of opportunity is provoked

    Scenario: Does using a wand provoke?
      Answer: No. A wand, a staff or a command word does not provoke. A scroll or a potion does.

      Given the turn includes activating a magic item
      When I ask what it provokes
      Then no attack of opportunity is provoked

    Scenario: Does standing up provoke?
      Answer: Yes. Standing up from prone is a move action that provokes attacks of opportunity.

      Given the turn includes standing up
      When I ask what it provokes
      Then an attack of opportunity is provoked

    Scenario: Does picking up an item provoke?
      Answer: Yes. Picking up an item is a move action that provokes attacks of opportunity.

      Given the turn includes picking up an item
      When I ask what it provokes
      Then an attack of opportunity is provoked

    Scenario: Does retrieving a stored item provoke?
      Answer: Yes. Retrieving a stored item is a move action that provokes attacks of opportunity.

      Given the turn includes retrieving a stored item
      When I ask what it provokes
      Then an attack of opportunity is provoked

    Scenario: Does drawing a weapon provoke?
      Answer: No. Drawing a weapon does not provoke, though sheathing one does.

      Given the turn includes drawing a weapon
      When I ask what it provokes
      Then no attack of opportunity is provoked
