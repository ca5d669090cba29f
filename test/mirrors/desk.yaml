openapi: 3.0.3
info: { title: A help desk, version: "1" }
servers: [{ url: "https://api.crm.test/v1" }]
x-shapes:
  id: &id { in: path, required: true, schema: { type: integer } }
  ticket: &ticket
    description: A ticket.
    content:
      { application/json: { schema: { type: object, properties: { data: { $ref: "#/components/schemas/Ticket" } } } } }
  tickets: &tickets
    description: Tickets.
    content:
      application/json:
        schema:
          type: object
          properties:
            data: { type: array, items: { $ref: "#/components/schemas/Ticket" } }
            total: { type: integer }
            has_more: { type: boolean }
  note: &note { description: A note., content: { application/json: { schema: { $ref: "#/components/schemas/Note" } } } }
  contact:
    &contact {
      description: A contact.,
      content: { application/json: { schema: { $ref: "#/components/schemas/Contact" } } },
    }
  problem: &problem
    description: A refusal.
    content:
      { application/json: { schema: { type: object, required: [detail], properties: { detail: { type: string } } } } }
paths:
  /contacts:
    post:
      requestBody:
        { content: { application/x-www-form-urlencoded: { schema: { $ref: "#/components/schemas/Contact" } } } }
      responses: { "201": *contact }
  /contacts/{id}:
    parameters: [{ <<: *id, name: id }]
    get: { responses: { "200": *contact } }
  /tickets:
    get:
      parameters:
        - { name: status, in: query, schema: { type: string, enum: [open, closed] } }
        - { name: page, in: query, schema: { type: integer } }
        - { name: per_page, in: query, schema: { type: integer, default: 2 } }
      responses: { "200": *tickets }
    post:
      requestBody: { content: { application/json: { schema: { $ref: "#/components/schemas/Ticket" } } } }
      responses: { "201": *ticket, "422": *problem }
  /tickets/search:
    post:
      requestBody:
        { content: { application/json: { schema: { type: object, properties: { query: { type: string } } } } } }
      responses: { "200": *tickets }
  /tickets/{id}:
    parameters: [{ <<: *id, name: id }]
    get: { responses: { "200": *ticket, "404": *problem } }
    patch:
      requestBody:
        content:
          {
            application/json:
              {
                schema:
                  {
                    type: object,
                    properties: { title: { type: string }, status: { type: string, enum: [open, closed] } },
                  },
              },
          }
      responses: { "200": *ticket }
    delete: { responses: { "204": { description: Gone. } } }
  /tickets/{id}/frobnicate:
    parameters: [{ <<: *id, name: id }]
    post:
      responses:
        "200":
          {
            description: Done.,
            content:
              { application/json: { schema: { type: object, required: [ok], properties: { ok: { type: boolean } } } } },
          }
  /tickets/{id}/notes:
    parameters: [{ <<: *id, name: id }]
    get:
      responses:
        "200":
          {
            description: Notes.,
            content: { application/json: { schema: { type: array, items: { $ref: "#/components/schemas/Note" } } } },
          }
    post:
      requestBody: { content: { application/json: { schema: { $ref: "#/components/schemas/Note" } } } }
      responses: { "201": *note }
  /tickets/{id}/notes/{note}:
    parameters: [{ <<: *id, name: id }, { <<: *id, name: note }]
    get: { responses: { "200": *note } }
  /purge:
    post: { responses: { "202": { description: Begun. } } }
components:
  schemas:
    Contact:
      type: object
      required: [id, email]
      properties:
        id: { type: integer, readOnly: true }
        email: { type: string, format: email }
        age: { type: integer }
    Ticket:
      type: object
      required: [id, title]
      properties:
        id: { type: integer, readOnly: true }
        title: { type: string }
        status: { type: string, enum: [open, closed], default: open }
        contact_id: { type: integer }
        created_at: { type: string, format: date-time, readOnly: true }
        duplicate_of: { $ref: "#/components/schemas/Ticket" }
    Note:
      type: object
      required: [text]
      properties:
        id: { type: integer, readOnly: true }
        text: { type: string }
