Feature: Traits that one creature has
  Source: Monsters A-Z

  @entry:steam-mephit @for:attack
  Rule: A Steam Mephit is hard to see

    @clause:mephit.blurred
    Scenario: Attacks on a Steam Mephit have Disadvantage
      Given the target is a Steam Mephit
      And the target is not incapacitated
      Then Disadvantage

    Scenario Outline: A swing at steam
      Given a melee attack
      And <situation>
      When I attack
      Then the roll <result>

      Examples:
        | situation                                                    | result           |
        | the target is a Steam Mephit                                 | has Disadvantage |
        | the target is a Steam Mephit and the target is incapacitated | is normal        |
        | the target is an Ice Mephit                                  | is normal        |

  @entry:hobgoblin-captain
  Rule: A Hobgoblin Captain stands in its own aura

    @clause:authority.attack @for:attack
    Scenario: Aura of Authority gives the captain Advantage on attacks
      Given the attacker is a Hobgoblin Captain
      Then Advantage
      And note: Its allies within 10 feet have it too.

    @clause:authority.save @for:save
    Scenario: Aura of Authority gives the captain Advantage on saves
      Given the target is a Hobgoblin Captain
      And the target is not incapacitated
      Then Advantage

    Scenario Outline: The captain leads
      Given <situation>
      When <deed>
      Then the roll <result>

      Examples:
        | situation                                                         | deed                  | result        |
        | the attacker is a Hobgoblin Captain and a melee attack            | I attack              | has Advantage |
        | the attacker is an Ogre and a melee attack                        | I attack              | is normal     |
        | the target is a Hobgoblin Captain                                 | I make a saving throw | has Advantage |
        | the target is an Ogre                                             | I make a saving throw | is normal     |
        | the target is a Hobgoblin Captain and the target is incapacitated | I make a saving throw | is normal     |
