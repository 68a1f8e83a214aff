Feature: Evasion, and saves for half
  Source: Special Abilities > Evasion and Improved Evasion

  @entry:saving-throws,evasion,improved-evasion @for:save,damage
  Rule: Who can evade
    Source: Special Abilities > Evasion and Improved Evasion

    The limit on armor is that of the classes. Some creatures with evasion of their own do not have it.

    The text names the bound and the squeezing as having no room to move. It does not say whether a grapple, a pin or a
    net leaves enough. We take it that they do.

    @clause:evasion.no-room
    Scenario: Evasion needs room to move
      Given the creature is helpless or squeezing
      Then "own-evasion" is set aside

    @clause:evasion.armor
    Scenario: Evasion fails in medium or heavy armor
      Given the target's armor is heavier than light
      Then "own-evasion" is set aside

    @clause:evasion.plain @group:own-evasion
    Scenario: Evasion works on a Reflex save for half damage
      Given a Reflex save
      And the creature has Evasion
      Then plain evasion counts

    @clause:evasion.improved @group:own-evasion
    Scenario: Improved Evasion works on a Reflex save for half damage
      Given a Reflex save
      And the creature has Improved Evasion
      Then improved evasion counts
      And "evasion.plain" is set aside

    @clause:evasion.cover
    Scenario: Improved cover works as Improved Evasion does
      Source: Combat II > Cover

      Given "save.improved-cover" applies
      Then improved evasion counts
      And "evasion.plain" is set aside

    Scenario Outline: Diving clear
      Given a <kind> save
      And the creature has <feature>
      And <scene>
      When I make a saving throw
      Then <evasion> evasion counts

      Examples:
        | kind   | feature                      | scene                                  | evasion  |
        | Reflex | Evasion                      | the creature is flat-footed            | plain    |
        | Reflex | Evasion                      | the creature is bound                  | no       |
        | Reflex | Evasion                      | the creature is squeezing              | no       |
        | Reflex | Evasion                      | the target's armor is heavier than light | no       |
        | Reflex | Evasion                      | the target has improved cover          | improved |
        | Reflex | Evasion and Improved Evasion | the creature is prone                  | improved |
        | Reflex | Improved Evasion             | the creature is paralyzed              | no       |
        | Reflex | Dodge                        | the target has cover                   | no       |
        | Will   | Evasion                      | the creature is prone                  | no       |
        | Will   | Improved Evasion             | the creature is prone                  | no       |

    Scenario: Does Evasion work while I am flat-footed or surprised?
      Answer: Yes. Evasion is a reflex, and you need not know that the attack is coming. It fails if you are
      helpless, have no room to move, or wear medium or heavy armor.

      Given a Reflex save
      And the creature has Evasion
      And the creature is surprised
      When I make a saving throw
      Then plain evasion counts

    Scenario: Does Evasion work while I am squeezing?
      Answer: No. Evasion needs room to move.

      Given a Reflex save
      And the creature has Evasion
      And the creature is squeezing
      When I make a saving throw
      Then no evasion counts

  @entry:saving-throws,evasion,improved-evasion @for:damage
  Rule: A save for half damage
    Source: Magic Overview > Saving Throw; Special Abilities > Evasion and Improved Evasion

    @clause:half.made
    Scenario: A successful save halves the damage, rounded down
      Given the save for half is made
      And no evasion counts
      Then the damage after the save is half the incoming damage, rounded down

    @clause:half.evaded
    Scenario: With evasion, a successful save leaves no damage
      Given the save for half is made
      And plain evasion counts or improved evasion counts
      Then the damage after the save is 0

    @clause:half.failed
    Scenario: With improved evasion, a failed save still halves the damage
      Given the save for half is failed
      And improved evasion counts
      Then the damage after the save is half the incoming damage, rounded down

    Scenario Outline: A blast of 25
      Given the damage rolled is 25
      And the creature has <feature>
      And the save for half is <save>
      When I work out the damage
      Then the damage taken is <taken>

      Examples:
        | feature          | save   | taken |
        | Dodge            | made   | 12    |
        | Dodge            | failed | 25    |
        | Evasion          | made   | 0     |
        | Evasion          | failed | 25    |
        | Improved Evasion | made   | 0     |
        | Improved Evasion | failed | 12    |

    Scenario: Evasion leaves nothing for a vulnerability to add to
      Given the damage rolled is 25
      And the creature has Evasion
      And the save for half is made
      When I work out the damage
      Then the damage after the save is 0

    Scenario: Evasion is no help against a blow that allows no save
      Given the damage rolled is 25
      And the creature has Improved Evasion
      When I work out the damage
      Then the damage taken is 25

    Scenario: Do I round down when a save halves damage?
      Answer: Yes. Half damage is rounded down.

      Given the damage rolled is 7
      And the save for half is made
      When I work out the damage
      Then the damage taken is 3
