Feature: Advantage and Disadvantage
  Source: Using Ability Scores > Advantage and Disadvantage

  Most circumstances add no number to a roll. They add a second die.

  Rule: Roll two dice and keep one
    More sources never mean more dice.

    @clause:advantage.roll
    Scenario: Advantage adds a second die
      Given Advantage
      Then the higher of two d20s counts

    @clause:disadvantage.roll
    Scenario: Disadvantage adds a second die
      Given Disadvantage
      Then the lower of two d20s counts

    Scenario Outline: Needing an 11 on the die
      Given a melee attack and <situation>
      And the attack bonus is 4
      And the base AC is 15
      When I attack
      Then the roll <result>
      And the chance is <chance>

      Examples:
        | situation        | result           | chance |
        | bright light     | is normal        | 50%    |
        | a prone target   | has Advantage    | 75%    |
        | a prone attacker | has Disadvantage | 25%    |

  Rule: One of each cancels all of both
    It does not matter which side has more sources.

    @clause:advantage.cancel
    Scenario: Advantage and Disadvantage cancel
      Then Advantage and Disadvantage cancel out

    Scenario: Two against one is still a normal roll
      Given a melee attack
      And the attacker is poisoned and prone
      And the target is restrained
      When I attack
      Then the roll is normal
      And "poisoned.rolls" is set aside by "advantage.cancel"
      And "restrained.attack.target" is set aside by "advantage.cancel"

  Rule: Spells, features and the GM can give either

    @clause:advantage.given
    Scenario: Advantage from elsewhere
      Given something else gives Advantage
      Then Advantage

    @clause:disadvantage.given
    Scenario: Disadvantage from elsewhere
      Given something else gives Disadvantage
      Then Disadvantage

    @clause:advantage.gm
    Scenario: The scene may help
      Given some other circumstance matters
      Then the GM may rule that there is Advantage

    @clause:disadvantage.gm
    Scenario: The scene may hinder
      Given some other circumstance matters
      Then the GM may rule that there is Disadvantage

    Scenario Outline: A source that the question names
      Given <situation>
      When I make an ability check
      Then the roll <result>
      And "advantage.gm" does not apply
      And "disadvantage.gm" does not apply

      Examples:
        | situation                         | result           |
        | something else gives Advantage    | has Advantage    |
        | something else gives Disadvantage | has Disadvantage |

    Scenario: Nothing counts until the GM says so
      Given some other circumstance matters
      When I make an ability check
      Then the roll is normal
      And "advantage.gm" is the GM's call
      And "disadvantage.gm" is the GM's call

  Rule: Inspiration gives Advantage

    @clause:inspiration.spent
    Scenario: Spending inspiration
      Given inspiration is spent
      Then Advantage

    Scenario: An inspired check
      Given inspiration is spent
      When I make an ability check
      Then the roll has Advantage

  Rule: A friend's Help action gives Advantage
    Source: Combat > Actions in Combat > Help

    It serves for one attack roll or one ability check, made before the helper's next turn. It never helps a save.

    @clause:help.advantage @for:attack,skill,grapple,shove,escape,hide,spot
    Scenario: Helped by an ally
      Given an ally has taken the Help action
      Then Advantage
      And note: For one roll only. To help an attack, the ally must be within 5 feet of the target.

    Scenario Outline: What Help can help
      Given an ally has taken the Help action
      When I ask "<question>"
      Then the roll <result>

      Examples:
        | question           | result        |
        | attack --melee     | has Advantage |
        | skill              | has Advantage |
        | save --ability wis | is normal     |
