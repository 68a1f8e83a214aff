Feature: What magic armor and wards change
  Source: Magic Items

  @entry:cloak-of-displacement
  Rule: A displaced target

    @clause:item.displacement @replaces @for:attack
    Scenario: The Cloak of Displacement gives attackers Disadvantage
      Given the target has Cloak of Displacement
      And the target is unhurt since its last turn began
      And the target can move
      Then Disadvantage
      And note: Damage stops it until the wearer's next turn starts.

    Scenario Outline: A swing at a displaced target
      Given a melee attack
      And the target has Cloak of Displacement
      And <situation>
      When I attack
      Then <outcome>

      Examples:
        | situation                                      | outcome                   |
        | the target is unhurt since its last turn began | the roll has Disadvantage |
        | the target is incapacitated                    | the roll has Disadvantage |
        | the target was hurt since its last turn began  | the roll is normal        |
        | the target is grappled                         | the roll is normal        |

  @entry:ring-of-warmth
  Rule: A ring against the cold

    @clause:item.warmth @replaces
    Scenario: The Ring of Warmth takes 2d8 off cold damage
      Given the target has Ring of Warmth
      And cold damage
      And the reduction is not given
      Then the reduction +2d8

    Scenario Outline: Wearing the Ring of Warmth
      Given the damage rolled is 20
      And <situation>
      When I work out the damage
      Then <outcome>

      Examples:
        | situation                                                            | outcome                         |
        | the target has Ring of Warmth and cold damage                        | the average of the damage is 11 |
        | the target has Ring of Warmth and fire damage                        | the damage is 20                |
        | the target has Ring of Warmth and cold damage and the reduction is 7 | the damage is 13                |
        | cold damage                                                          | the damage is 20                |

  @entry:antitoxin
  Rule: Antitoxin and saves
    Source: Equipment > Adventuring Gear

    @clause:item.antitoxin @replaces @for:save
    Scenario: Antitoxin gives Advantage against being Poisoned
      Given the target has Antitoxin
      And the save is against being poisoned
      Then Advantage

    @clause:item.antitoxin-idle @replaces @for:save
    Scenario: That helps only against being Poisoned
      Given the target has Antitoxin or the target has Necklace of Adaptation or the target has Periapt of Health
      And the save is not against being poisoned
      Then the verdict says: on a save to avoid or end being Poisoned, it would have Advantage

    Scenario Outline: After a dose of antitoxin
      Given a Constitution save
      And <situation>
      When I make a saving throw
      Then <outcome>

      Examples:
        | situation                                                       | outcome                              |
        | the target has Antitoxin and the save is against being poisoned | the roll has Advantage               |
        | the target has Antitoxin and the save is against being poisoned | "item.antitoxin-idle" does not apply |
        | the target has Antitoxin and poison damage                      | the roll is normal                   |
        | the target has Antitoxin                                        | "item.antitoxin-idle" applies        |
        | the target has Necklace of Adaptation                           | "item.antitoxin-idle" applies        |
        | the target has Periapt of Health                                | "item.antitoxin-idle" applies        |
        | the save is against being poisoned                              | the roll is normal                   |
        | poison damage                                                   | "item.antitoxin-idle" does not apply |

  @entry:necklace-of-adaptation,periapt-of-health
  Rule: Charms against being Poisoned

    @clause:item.adaptation @replaces @for:save
    Scenario: The Necklace of Adaptation gives Advantage against being Poisoned
      Given the target has Necklace of Adaptation
      And the save is against being poisoned
      Then Advantage

    @clause:item.health @for:save
    Scenario: The Periapt of Health gives Advantage against being Poisoned
      Given the target has Periapt of Health
      And the save is against being poisoned
      Then Advantage

    Scenario Outline: A save in the necklace or the periapt
      Given a Constitution save
      And <situation>
      When I make a saving throw
      Then <outcome>

      Examples:
        | situation                                                                    | outcome                |
        | the target has Necklace of Adaptation and the save is against being poisoned | the roll has Advantage |
        | the target has Periapt of Health and the save is against being poisoned      | the roll has Advantage |
        | the target has Necklace of Adaptation and poison damage                      | the roll is normal     |
        | the target has Periapt of Health and poison damage                           | the roll is normal     |

  @entry:periapt-of-wound-closure
  Rule: A periapt for the dying

    @clause:item.wound-closure @replaces @for:death-save
    Scenario: The Periapt of Wound Closure turns a low death save into a 10
      Given the target has Periapt of Wound Closure
      Then the verdict says: the periapt can make any roll under 10 a 10, which is a success

    @clause:item.wound-closure-low @for:death-save
    Scenario: With the periapt, a failed death save succeeds
      Given the target has Periapt of Wound Closure
      And the total is less than 10
      Then the tally of successes +1
      And "death-save.failure" and "death-save.one" are set aside

    Scenario Outline: Dying in the periapt
      Given <situation>
      When I make a death save
      Then <outcome>

      Examples:
        | situation                                                 | outcome                             |
        | the target has Periapt of Wound Closure and a natural 1   | the successes are 1                 |
        | the target has Periapt of Wound Closure and a natural 9   | the successes are 1                 |
        | the target has Periapt of Wound Closure and a natural 10  | the successes are 1                 |
        | the target has Periapt of Wound Closure and the roll is 5 | the successes are 1                 |
        | the target has Periapt of Wound Closure and a natural 1   | the failures are 0                  |
        | the target has Periapt of Wound Closure and a natural 9   | the failures are 0                  |
        | the target has Periapt of Wound Closure                   | "item.wound-closure" applies        |
        | a natural 9                                               | the failures are 1                  |
        | a natural 9                                               | "item.wound-closure" does not apply |

  @entry:potion-of-invulnerability
  Rule: A potion against all damage

    @clause:item.invulnerability
    Scenario: The Potion of Invulnerability resists all damage
      Given the target has Potion of Invulnerability
      Then the target is resistant

    Scenario Outline: After the potion
      Given the damage rolled is 11
      And psychic damage
      And <situation>
      When I work out the damage
      Then <outcome>

      Examples:
        | situation                                          | outcome          |
        | the target has Potion of Invulnerability           | the damage is 5  |
        | the target does not have Potion of Invulnerability | the damage is 11 |

  @entry:sentinel-shield
  Rule: A watchful shield

    @clause:item.sentinel-held
    Scenario: A Sentinel Shield is still a shield
      Given the attacker has Sentinel Shield
      Then the attacker is holding a shield

    Scenario: Holding a Sentinel Shield
      Given the attacker wears plate
      And the attacker has Sentinel Shield
      When I work out my Armor Class
      Then the Armor Class is 20

    @clause:item.sentinel-initiative @for:initiative
    Scenario: The Sentinel Shield gives Advantage on Initiative
      Given the attacker has Sentinel Shield
      Then Advantage

    Scenario Outline: Quick behind the shield
      Given <situation>
      When I roll initiative
      Then <outcome>

      Examples:
        | situation                                  | outcome                |
        | the attacker has Sentinel Shield           | the roll has Advantage |
        | the attacker does not have Sentinel Shield | the roll is normal     |

    @clause:item.sentinel-perception @for:skill,spot
    Scenario: The Sentinel Shield gives Advantage on Perception
      Given the attacker has Sentinel Shield
      And a Perception check or the check is made by ear
      Then Advantage

    Scenario Outline: Watchful behind the shield
      Given <situation>
      When I make an ability check
      Then <outcome>

      Examples:
        | situation                                                     | outcome                |
        | the attacker has Sentinel Shield and a Perception check       | the roll has Advantage |
        | the attacker has Sentinel Shield and the check is made by ear | the roll has Advantage |
        | the attacker has Sentinel Shield                              | the roll is normal     |
        | a Perception check                                            | the roll is normal     |
