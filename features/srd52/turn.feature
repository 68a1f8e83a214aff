@for:turn
Feature: A turn
  Source: Playing the Game > Combat > Your Turn

  Rule: One spell slot a turn
    Source: Spells > One Spell with a Spell Slot per Turn

    Cantrips use no slot, so they do not count. We take any other spell to use one.

    @clause:turn.spells @replaces
    Scenario: The limit on spells in a turn
      Given action spells plus bonus action spells plus reaction spells is more than 1
      Then it is not allowed: only one spell slot can be spent on spells in a turn

    Scenario Outline: Two spells in a turn
      When I ask "turn --do <deeds>"
      Then it is <allowed>

      Examples:
        | deeds                | allowed     |
        | bonus-spell,cantrip  | allowed     |
        | bonus-spell,spell    | not allowed |
        | bonus-cantrip,spell  | allowed     |
        | spell,reaction-spell | not allowed |

  Rule: Action Surge cannot be a Magic action
    Source: Classes > Fighter > Level 2: Action Surge

    @clause:action-surge.no-magic
    Scenario: No second Magic action
      Given the character has Action Surge
      And action spells plus action cantrips is more than 1
      Then it is not allowed: the action from Action Surge cannot be the Magic action

    Scenario Outline: A fighter who casts
      When I ask "turn --do <deeds>"
      Then "action-surge.no-magic" <applies>

      Examples:
        | deeds                             | applies        |
        | spell,cantrip --feat action-surge | applies        |
        | spell,attack --feat action-surge  | does not apply |
        | spell,cantrip                     | does not apply |

  Rule: Drinking a potion is a Bonus Action
    Source: Equipment > Potion of Healing

    @clause:turn.potion @replaces @group:turn.costs
    Scenario: A potion takes the Bonus Action
      Given the turn includes a potion
      Then each potion costs a bonus action

    Scenario Outline: A drink and something else
      When I ask "turn --do potion,<deed>"
      Then it is <allowed>

      Examples:
        | deed   | allowed     |
        | attack | allowed     |
        | bonus  | not allowed |

  Rule: Each attack of the Attack action lets one weapon be drawn or put away
    Source: Rules Glossary > Attack

    @clause:turn.equip
    Scenario: A weapon comes out with an attack
      Given the turn includes a weapon draw
      And the turn includes an attack
      Then the free interactions to spend go up by the lower of weapon draws and attacks

    Scenario Outline: Through the door, sword in hand
      When I ask "turn --do <deeds>"
      Then it is <allowed>
      And "turn.equip" <applies>

      Examples:
        | deeds                      | allowed     | applies        |
        | open-door,draw,attack      | allowed     | applies        |
        | open-door,draw,draw,attack | not allowed | applies        |
        | open-door,open-door,attack | not allowed | does not apply |
        | open-door,draw,dodge       | not allowed | does not apply |

  Rule: A rider may get on and off in one move
    Source: Playing the Game > Combat > Mounted Combat > Mounting and Dismounting

    Scenario: Changing horses
      When I ask "turn --do dismount,mount"
      Then it is allowed
